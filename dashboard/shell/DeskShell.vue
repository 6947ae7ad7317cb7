<script setup lang="ts">
import { computed, watch } from "vue";
import { useI18n } from "vue-i18n";
import AnswerGroups from "../audience/AnswerGroups.vue";
import { isBesideQuestion } from "../audience/placing";
import CardNotice from "../cards/CardNotice.vue";
import DataNotices from "../backup/DataNotices.vue";
import { hasDataNews } from "../backup/news";
import { useSessions } from "../editor/saving/sessions";
import { deskOf } from "../games";
import { useDesk } from "../kit/desk";
import GameLog from "../kit/GameLog.vue";
import PackDrop from "../library/PackDrop.vue";
import { wearLook } from "../look/wearLook";
import NowAndNext from "../order/NowAndNext.vue";
import { pages } from "../pages";
import BotsNotice from "../rehearsal/BotsNotice.vue";
import WelcomeCard from "../welcome/WelcomeCard.vue";
import AirMonitor from "./AirMonitor.vue";
import DeskMessages from "./DeskMessages.vue";
import GroupTabs from "./GroupTabs.vue";
import { useDeskInput } from "./input";
import { useBareNodecgFrame } from "./nodecgFrame";
import PanicBanner from "./PanicBanner.vue";
import StatusBar from "./StatusBar.vue";
import TopBar from "./TopBar.vue";
import UndoRedo from "./UndoRedo.vue";

const { t } = useI18n();
const { connection, page: pageName, takenOver } = useDesk();
const { view, connected } = connection;
useBareNodecgFrame();
useDeskInput();
useSessions();
wearLook();

const listsAnswers = computed(
  () => view.value?.audience?.question && view.value.playing?.hasPack && !isBesideQuestion.value,
);
const page = computed(() => pages.find(({ name }) => name === pageName.value));
watch(
  () => view.value?.onAir,
  (game, before) => {
    // Someone who reloads while writing a pack stays with it, and so does one who rehearses with the bots' switches.
    const stays = pageName.value === (before === undefined ? "packs" : "check");
    if (game && !stays) pageName.value = game;
  },
);
// The running order has come to a game, which is played on its own page.
watch(
  () => {
    const step = view.value?.order.steps[view.value.order.current ?? -1];
    return step && "game" in step ? step.game : undefined;
  },
  (game) => game && (pageName.value = game),
);
</script>

<template>
  <div class="shell" :class="{ offline: !connected }" :data-revision="view?.revision">
    <TopBar class="across" />
    <template v-if="view">
      <main class="stack" :class="{ across: takenOver }" :data-page="pageName" :data-manual="page?.manual">
        <GroupTabs v-if="page?.group" :group="page.group" />
        <component :is="page?.component" />
      </main>
      <aside v-show="!takenOver" class="stack">
        <AirMonitor />
        <DataNotices />
        <NowAndNext v-if="view.order.steps.length > 0" />
        <CardNotice />
        <BotsNotice />
        <AnswerGroups
          v-if="listsAnswers && view.audience?.question"
          :key="view.audience.question.key"
          class="answers"
          :audience="view.audience"
        />
        <WelcomeCard v-if="view.welcome.open && !listsAnswers && !hasDataNews(view.backup)" />
        <template v-if="view.onAir || !(view.welcome.open || hasDataNews(view.backup))">
          <component :is="(view.onAir && deskOf(view.onAir).log) ?? GameLog" class="grow" />
          <UndoRedo />
        </template>
      </aside>
      <PackDrop />
    </template>
    <main v-else class="waiting hint">{{ t("desk.connecting") }}</main>
    <StatusBar class="across" />
    <PanicBanner v-if="view?.panic" />
    <DeskMessages />
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) 24rem;
  gap: var(--gap);
  min-width: 76rem;
  height: 100vh;
  min-height: 39rem;
  padding: 0 var(--gap);
}

.across,
.waiting {
  grid-column: 1 / -1;
}

.answers {
  flex: 2.4;
}

.waiting {
  place-self: center;
}

.offline main {
  filter: saturate(0.25);
}
</style>
