<script setup lang="ts">
import { SkipBack, SkipForward } from "@lucide/vue";
import { useIntervalFn } from "@vueuse/core";
import { computed, ref } from "vue";
import { useI18n } from "vue-i18n";
import { coversGame } from "../../schemas/cards";
import { usePhrase } from "../../ui/i18n";
import { formatMinutes, useCountdown } from "../../ui/useCountdown";
import ActionButton from "../kit/ActionButton.vue";
import { useDesk, useView } from "../kit/desk";
import { useActionKeys } from "../kit/hotkeys";
import { comingStep } from "./comingStep";

/** Beside every page, while the show follows the running order. Space walks it from any of them. */
const { t } = useI18n();
const phrase = usePhrase();
const { connection, takenOver, page } = useDesk();
const view = useView();

const outlook = computed(() => view.value.orderOutlook);
const present = computed(() => outlook.value.steps[view.value.order.current ?? -1]);
const coming = computed(() => comingStep(view.value.order, outlook.value.next));
const next = computed(() => outlook.value.steps[coming.value ?? -1]);
const passedOver = computed(() =>
  outlook.value.steps
    .slice((view.value.order.current ?? -1) + 1, coming.value ?? undefined)
    .find(({ isFaulty }) => isFaulty),
);
useActionKeys(/^next$/, () =>
  present.value
    ? !takenOver.value && (outlook.value.hasTurn || coversGame(view.value.screen))
    : page.value === "order" && outlook.value.hasTurn,
);

const left = useCountdown(() => view.value.card.endsAt, connection.time.now);
const gone = ref<number | null>(null);
useIntervalFn(() => {
  const { slide } = view.value;
  gone.value = slide && Math.max(0, Math.floor((connection.time.now() - slide.since) / 1000));
}, 250);
const seconds = computed(() => left.value ?? gone.value);
</script>

<template>
  <section v-if="present" class="order row" :aria-label="t('deskOrder.title')" data-testid="now-and-next">
    <dl class="grow">
      <dt class="caption">{{ t("deskOrder.now") }}</dt>
      <dd class="row">
        <b class="one-line">{{ phrase(present.title) }}</b>
        <span v-if="seconds !== null" role="timer" aria-live="off">{{ formatMinutes(seconds) }}</span>
      </dd>
      <dt class="caption">{{ t("deskOrder.next") }}</dt>
      <dd class="one-line" :class="{ blocked: next?.isFaulty }">
        {{ next ? phrase(next.title) : t("deskOrder.end") }}
      </dd>
      <dd v-if="passedOver" class="blocked passed one-line">
        {{ t("deskOrder.passedOver", { step: phrase(passedOver.title) }) }}
      </dd>
    </dl>
    <ActionButton name="order-back" tone="quiet" :icon="SkipBack" :title="t('deskOrder.back')">
      <span class="unseen">{{ t("deskOrder.back") }}</span>
    </ActionButton>
    <ActionButton name="order-next" :icon="SkipForward" :title="t('deskOrder.next')">
      <span class="unseen">{{ t("deskOrder.next") }}</span>
    </ActionButton>
  </section>
</template>

<style scoped>
.order {
  flex: none;
  gap: 0.2rem;
  padding: 0.4rem 0.5rem 0.4rem 0.7rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--panel);
}

button.button {
  flex: none;
  gap: 0;
}

dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0 0.6rem;
  align-items: baseline;
}

[role="timer"] {
  color: var(--gold);
  font-weight: 800;
}

.blocked {
  color: var(--warn);
}

.passed {
  grid-column: 1 / -1;
  font-size: 0.84rem;
}
</style>
