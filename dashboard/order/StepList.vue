<script setup lang="ts">
import { ChevronDown, ChevronUp, OctagonAlert, Radio } from "@lucide/vue";
import { computed, ref, useTemplateRef, watch } from "vue";
import { useI18n } from "vue-i18n";
import { usePhrase } from "../../ui/i18n";
import { useDesk, useView } from "../kit/desk";
import DeskButton from "../kit/DeskButton.vue";
import { comingStep } from "./comingStep";
import { iconOf } from "./stepIcon";

const emit = defineEmits<{ move: [from: number, to: number] }>();
const selected = defineModel<number>({ required: true });
const { t } = useI18n();
const phrase = usePhrase();
const desk = useDesk();
const view = useView();
const list = useTemplateRef("list");

const rows = computed(() =>
  view.value.order.steps.flatMap((step, at) => {
    const outlook = view.value.orderOutlook.steps[at];
    return outlook ? { step, ...outlook } : [];
  }),
);
const coming = computed(() => comingStep(view.value.order, view.value.orderOutlook.next));
const dragged = ref<number>();
const over = ref<number>();

function drop(to: number): void {
  if (dragged.value !== undefined && dragged.value !== to) emit("move", dragged.value, to);
}

const reveal = (at: number | null): void =>
  list.value?.children[at ?? -1]?.scrollIntoView({ block: "nearest" });
watch([selected, () => rows.value.length], () => reveal(selected.value), { flush: "post" });
watch([() => view.value.order.current, list], () => reveal(view.value.order.current), { flush: "post" });
</script>

<template>
  <ol ref="list" class="steps grow">
    <li
      v-for="({ step, title, obstacle, isFaulty }, at) in rows"
      :key="at"
      class="row"
      :class="{
        selected: at === selected,
        current: at === view.order.current,
        above: over === at && at < (dragged ?? 0),
        below: over === at && at > (dragged ?? at),
      }"
      :data-testid="`step-${at}`"
      draggable="true"
      @dragstart="dragged = at"
      @dragend="dragged = over = undefined"
      @dragover.prevent="over = at"
      @drop="drop(at)"
    >
      <button class="name row grow" :aria-pressed="at === selected" @click="selected = at">
        <span class="number">{{ at + 1 }}</span>
        <component :is="isFaulty ? OctagonAlert : iconOf(step)" :class="{ faulty: isFaulty }" />
        <span class="grow">
          <b class="one-line">{{ phrase(title) }}</b>
          <small v-if="isFaulty && obstacle" class="faulty one-line">{{ phrase(obstacle) }}</small>
        </span>
        <span v-if="at === view.order.current" class="tag now caption">{{ t("deskOrder.now") }}</span>
        <span v-else-if="at === coming" class="tag caption">{{ t("deskOrder.next") }}</span>
      </button>
      <template v-if="at === selected">
        <DeskButton
          tone="quiet"
          :icon="ChevronUp"
          :label="t('deskOrder.up')"
          :disabled="at === 0"
          @click="emit('move', at, at - 1)"
        />
        <DeskButton
          tone="quiet"
          :icon="ChevronDown"
          :label="t('deskOrder.down')"
          :disabled="at === rows.length - 1"
          @click="emit('move', at, at + 1)"
        />
        <DeskButton :icon="Radio" data-testid="go" @click="desk.send({ type: 'order.go', to: at })">
          {{ t("deskOrder.go") }}
        </DeskButton>
      </template>
    </li>
  </ol>
</template>

<style scoped>
.steps {
  margin: 0 -0.4rem;
  padding: 0;
  overflow-y: auto;
}

li {
  --control-height: 2rem;

  gap: 0.2rem;
  padding-right: 0.3rem;
  border-radius: var(--radius-small);
}

li:hover,
.selected {
  background: var(--raised);
}

.current {
  box-shadow: inset 3px 0 var(--tally);
}

.above {
  box-shadow: inset 0 2px var(--gold);
}

.below {
  box-shadow: inset 0 -2px var(--gold);
}

.name {
  gap: 0.6rem;
  min-height: 2.6rem;
  padding: 0.15rem 0.4rem;
  outline-offset: -2px;
  text-align: left;
}

b,
small {
  display: block;
}

.number {
  min-width: 1.4rem;
  color: var(--ink-dim);
  text-align: right;
}

.faulty {
  color: var(--bad);
}

.tag {
  flex: none;
  padding: 0.1rem 0.45rem;
  border-radius: 0.3rem;
}

.tag.now {
  background: var(--tally);
  color: #fff;
}
</style>
