<script setup lang="ts">
import { Trash2 } from "@lucide/vue";
import { computed, onMounted, useTemplateRef } from "vue";
import { useI18n } from "vue-i18n";
import { isTimed, MAX_COUNTDOWN_MINUTES } from "../../schemas/cards";
import { schemasOf } from "../../schemas/games";
import type { SlideStep, Step, StepOutlook } from "../../schemas/order";
import AmountField from "../../ui/AmountField.vue";
import { usePhrase } from "../../ui/i18n";
import { useView } from "../kit/desk";
import DeskButton from "../kit/DeskButton.vue";
import DeskCard from "../kit/DeskCard.vue";
import DeskField from "../kit/DeskField.vue";
import DeskNotice from "../kit/DeskNotice.vue";
import DeskSelect from "../kit/DeskSelect.vue";
import OpenPlaces from "../phones/OpenPlaces.vue";
import { useRoundNames } from "./roundNames";
import SlideForm from "./SlideForm.vue";

const { step, change, isNew } = defineProps<{
  step: Step;
  outlook: StepOutlook;
  isCurrent: boolean;
  /** Its first field then takes the keys. */
  isNew: boolean;
  change(changed: (step: Step) => Step): void;
}>();
defineEmits<{ remove: [] }>();
const { t } = useI18n();
const phrase = usePhrase();
const view = useView();
const roundNames = useRoundNames();
const card = useTemplateRef("card");

const WHOLE = -1;
const isInTurn = computed(() => "game" in step && schemasOf(step.game).roundsInTurn);
const rounds = computed(() => [
  { value: WHOLE, label: t("deskOrder.wholeGame") },
  ...("game" in step ? roundNames(step.game, step.round) : []).map((name, value) => ({
    value,
    label: isInTurn.value ? t("deskOrder.through", { n: value + 1 }) : name,
  })),
]);

function changeSlide(changed: (step: SlideStep) => SlideStep): void {
  change((before) => ("slide" in before ? changed(before) : before));
}

onMounted(() => isNew && (card.value?.$el as HTMLElement).querySelector<HTMLElement>(".input")?.focus());
</script>

<template>
  <DeskCard ref="card" :title="phrase(outlook.title)">
    <template #tools>
      <DeskButton
        tone="quiet"
        :icon="Trash2"
        :disabled="isCurrent"
        data-testid="remove-step"
        @click="$emit('remove')"
      >
        {{ t("deskOrder.remove") }}
      </DeskButton>
    </template>
    <SlideForm v-if="'slide' in step" :step :is-faulty="outlook.isFaulty" :change="changeSlide" />
    <DeskField v-else-if="'game' in step" :label="t('deskOrder.part')" :hint="t('deskOrder.partHint')">
      <DeskSelect
        :model-value="step.round ?? WHOLE"
        :options="rounds"
        data-testid="step-round"
        @update:model-value="
          (round) => change((before) => ({ ...before, round: round === WHOLE ? undefined : round }))
        "
      />
    </DeskField>
    <DeskField
      v-else-if="isTimed(step.card)"
      :label="t('deskOrder.minutes')"
      :hint="t('deskOrder.minutesHint')"
      inline
    >
      <AmountField
        class="input"
        fractions
        :model-value="step.minutes ?? view.card.minutes[step.card]"
        :min="0"
        :max="MAX_COUNTDOWN_MINUTES"
        @commit="(minutes) => change((before) => ({ ...before, minutes }))"
      />
    </DeskField>
    <OpenPlaces v-else-if="step.card === 'invitation'" />
    <p v-else class="hint">{{ t("deskOrder.cardHint") }}</p>
    <DeskNotice v-if="outlook.obstacle && !('slide' in step)">{{ phrase(outlook.obstacle) }}</DeskNotice>
  </DeskCard>
</template>
