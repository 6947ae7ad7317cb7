<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { useI18n } from "vue-i18n";
import DeskDialog from "../../kit/DeskDialog.vue";
import DeskNotice from "../../kit/DeskNotice.vue";
import { useBanko } from "../controls";
import PlayerCards from "../PlayerCards.vue";
import AddTable from "./AddTable.vue";
import BuncoCall from "./BuncoCall.vue";
import GameOptions from "./GameOptions.vue";
import GamePrizes from "./GamePrizes.vue";
import PaperResult from "./PaperResult.vue";
import PersonOptions from "./PersonOptions.vue";
import RoundCorrection from "./RoundCorrection.vue";
import RoundWinners from "./RoundWinners.vue";
import { subjectOf } from "./subject";
import TableOptions from "./TableOptions.vue";
import WhoGoesWhere from "./WhoGoesWhere.vue";

const DIALOGS = {
  cards: { body: PlayerCards, width: 52 },
  game: { body: GameOptions, width: 34 },
  moves: { body: WhoGoesWhere, width: 66 },
  addTable: { body: AddTable, width: 32 },
  prizes: { body: GamePrizes, width: 50 },
  winners: { body: RoundWinners, width: 56 },
  bunco: { body: BuncoCall, width: 60 },
  table: { body: TableOptions, width: 32 },
  result: { body: PaperResult, width: 40 },
  person: { body: PersonOptions, width: 32 },
  correction: { body: RoundCorrection, width: 40 },
};

const { t } = useI18n();
const { banko, dialog, submitting, nameOf } = useBanko();

const subject = computed(() => subjectOf(dialog.value, banko.value));
const openedOn = ref("");
watch(dialog, () => (openedOn.value = subject.value), { flush: "sync" });

const shown = computed(() => {
  if (!dialog.value) return null;
  const { name, ...props } = dialog.value;
  // A latecomer has to be told where the ghost sits.
  const place = "player" in props ? banko.value.players[props.player]?.place : undefined;
  const title = t(`deskBankoForms.dialogs.${place ? "seated" : name}`, {
    table: ("table" in props ? props.table : (place?.table ?? 0)) + 1,
    round: "round" in props ? props.round + 1 : "",
    name: "player" in props ? nameOf(props.player) : "",
  });
  return { ...DIALOGS[name], name, title, props };
});
</script>

<template>
  <DeskDialog
    v-if="shown"
    :key="shown.name"
    :model-value="true"
    :title="shown.title"
    :width="shown.width"
    @update:model-value="dialog = null"
  >
    <component :is="shown.body" v-if="subject === openedOn" v-bind="shown.props" />
    <DeskNotice v-else-if="!submitting" tone="bad">{{
      t(`deskBankoForms.outdated.${shown.name}`)
    }}</DeskNotice>
  </DeskDialog>
</template>
