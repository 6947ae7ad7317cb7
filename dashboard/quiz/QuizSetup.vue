<script setup lang="ts">
import { Network } from "@lucide/vue";
import { useLocalStorage } from "@vueuse/core";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import { isBlank } from "../../schemas/common";
import { useDesk, useView } from "../kit/desk";
import DeskButton from "../kit/DeskButton.vue";
import DeskCard from "../kit/DeskCard.vue";
import DeskNotice from "../kit/DeskNotice.vue";
import StartBar from "../kit/StartBar.vue";
import { useUnfinished } from "../kit/unfinished";
import PackChooser from "../library/PackChooser.vue";
import PlayerNames from "./PlayerNames.vue";
import { membersIn, rosterFault } from "./roster";
import RostersButton from "./RostersButton.vue";
import RuleOptions from "./RuleOptions.vue";
import { useGameChoice } from "./useGameChoice";

defineEmits<{ back: []; series: [] }>();
const { t } = useI18n();
const desk = useDesk();
const view = useView();

const names = useLocalStorage("tablo.quiz.names", ["", "", ""]);
const typedRosters = useLocalStorage<string[]>("tablo.quiz.rosters", []);
const areTeams = useLocalStorage("tablo.quiz.teams", false);
const { packs, pack, chosenId, rules, rulesValid } = useGameChoice();
const unfinished = useUnfinished("quiz");

const otherLanguage = computed(() =>
  pack.value?.language === view.value.look.language ? undefined : pack.value?.language,
);

function start(): void {
  if (!pack.value || desk.settling.holds("start")) return;
  const players = names.value.map((name, seat) =>
    isBlank(name) ? t("deskQuiz.player", { n: seat + 1 }) : name.trim(),
  );
  const rosters = areTeams.value
    ? players.map((_, seat) => membersIn(typedRosters.value[seat] ?? ""))
    : undefined;
  const fault = players.map((name, seat) => rosterFault(name, rosters?.[seat] ?? [])).find(Boolean);
  if (fault) return desk.toasts.show(t(...fault), "bad");
  const request = desk.send({
    type: "quiz.start",
    pack: pack.value.id,
    players,
    rosters,
    rules: { ...rules.value },
  });
  void desk.settling.during(request, "start");
}
</script>

<template>
  <div class="setup grow" data-testid="setup">
    <DeskCard :title="t('deskQuizSetup.pack')">
      <PackChooser :model-value="pack?.id" :packs="packs" @update:model-value="chosenId = $event" />
    </DeskCard>
    <DeskCard :title="t('deskQuizSetup.players')">
      <PlayerNames v-model="names" v-model:rosters="typedRosters" class="grow" :are-teams />
      <RostersButton v-model="areTeams" />
    </DeskCard>
    <DeskCard :title="t('deskQuizSetup.rulesTitle')">
      <RuleOptions v-model="rules" class="grow" />
      <DeskButton tone="quiet" :icon="Network" data-testid="series-button" @click="$emit('series')">{{
        t("deskQuizSeries.invite")
      }}</DeskButton>
    </DeskCard>
  </div>
  <DeskNotice v-if="otherLanguage">
    {{ t(`deskQuizSetup.otherLanguage.${otherLanguage}`) }}
    <template #action>
      <DeskButton
        data-testid="match-language"
        @click="desk.send({ type: 'show.look', language: otherLanguage })"
      >
        {{ t(`deskQuizSetup.switchTo.${otherLanguage}`) }}
      </DeskButton>
    </template>
  </DeskNotice>
  <StartBar
    :heading="unfinished ? t('deskQuizSetup.unfinished') : t('deskQuizSetup.heading')"
    :hint="t(`deskQuizSetup.${!rulesValid ? 'badRules' : unfinished ? 'replaces' : 'hint'}`)"
    :ready="!!pack && rulesValid"
    :replaces="unfinished"
    :can-go-back="!!view.quiz"
    @start="start"
    @back="$emit('back')"
  >
    {{ t(unfinished ? "deskQuizSetup.replace" : "deskQuizSetup.start") }}
  </StartBar>
</template>

<style scoped>
.setup {
  display: grid;
  grid-template: minmax(0, 1fr) / 1.4fr 0.95fr 1.15fr;
  gap: var(--gap);
}
</style>
