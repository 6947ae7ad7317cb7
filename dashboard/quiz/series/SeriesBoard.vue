<script setup lang="ts">
import { ArrowLeft, ListOrdered, Network, Settings2 } from "@lucide/vue";
import { computed, ref, watch } from "vue";
import { useI18n } from "vue-i18n";
import { actionOfCard } from "../../../schemas/cards";
import ActionButton from "../../kit/ActionButton.vue";
import { useView } from "../../kit/desk";
import DeskButton from "../../kit/DeskButton.vue";
import DeskNotice from "../../kit/DeskNotice.vue";
import HandoutsButton from "../../kit/HandoutsButton.vue";
import GameDialog from "./GameDialog.vue";
import QuestionSupply from "./QuestionSupply.vue";
import SeriesGames from "./SeriesGames.vue";
import SeriesSettings from "./SeriesSettings.vue";
import SeriesStep from "./SeriesStep.vue";
import SeriesTable from "./SeriesTable.vue";
import { useNextGame, useSeries } from "./useSeries";

const emit = defineEmits<{ toGame: []; single: []; another: [] }>();
const { t } = useI18n();
const view = useView();
const { series, plan, send, nameOfGame, reopen } = useSeries();
const next = useNextGame();

const isSetting = ref(false);
const shownGame = ref<number>();
const ticked = ref<string[]>([]);
/** Who plays a league's next game. One who has left, or has a new name, has no box to be unticked by. */
const players = computed({
  get: () =>
    ticked.value.filter((name) =>
      series.value.table.some((row) => row.name === name && row.standing !== "left"),
    ),
  set: (names) => (ticked.value = names),
});
watch(
  () => JSON.stringify(plan.value.next),
  () => (players.value = plan.value.next),
  { immediate: true },
);
// Its buttons name a game by its place in the list.
watch(
  () => JSON.stringify(plan.value.records),
  () => (shownGame.value = undefined),
);

async function goTo(game: number): Promise<void> {
  if ((await reopen(game)).ok) emit("toGame");
}
</script>

<template>
  <div class="stack grow" data-testid="series" data-manual="tournament">
    <div class="row">
      <h2 class="grow one-line">{{ series.title || t(`deskQuizSeries.format.${series.format}`) }}</h2>
      <ActionButton v-if="series.format === 'knockout'" :name="actionOfCard('bracket')" :icon="Network">
        {{ t(view.screen === "bracket" ? "deskQuizSeries.offAir" : "deskQuizSeries.showBracket") }}
      </ActionButton>
      <ActionButton :name="actionOfCard('table')" :icon="ListOrdered">
        {{ t(view.screen === "table" ? "deskQuizSeries.offAir" : "deskQuizSeries.showTable") }}
      </ActionButton>
      <HandoutsButton :subject="`series/${series.id}`" />
      <DeskButton
        :icon="Settings2"
        :label="t('deskQuizSeries.settings')"
        data-testid="series-settings"
        @click="isSetting = true"
      />
      <DeskButton v-if="view.quiz" :icon="ArrowLeft" hotkey="Escape" @click="$emit('toGame')">
        {{ t("deskQuizSeries.toGame") }}
      </DeskButton>
    </div>
    <DeskNotice v-for="{ game, went, should } in plan.disputes.slice(0, 1)" :key="game" data-testid="dispute">
      {{ t("deskQuizSeries.dispute", { game: nameOfGame(game), went, should }) }}
      <template #action>
        <DeskButton @click="send({ type: 'series.keep', game })">{{ t("deskQuizSeries.keep") }}</DeskButton>
      </template>
    </DeskNotice>
    <div class="columns grow">
      <SeriesGames @show="shownGame = $event" />
      <SeriesTable v-model:players="players" />
    </div>
    <QuestionSupply v-if="!series.winners" :next="next" />
    <SeriesStep :next="next" :players="players" @go-to="goTo" @another="$emit('another')" />
    <SeriesSettings
      v-model="isSetting"
      :choice="next.choice"
      @single="$emit('single')"
      @another="$emit('another')"
    />
    <GameDialog
      v-if="shownGame !== undefined"
      :game="shownGame"
      @close="shownGame = undefined"
      @go-to="goTo(shownGame)"
      @play="next.play({ game: shownGame })"
    />
  </div>
</template>

<style scoped>
h2 {
  font-size: 1.2rem;
}

.columns {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1.5fr) minmax(0, 1fr);
  gap: var(--gap);
}
</style>
