<script setup lang="ts">
import { computed, onUnmounted, ref, watch } from "vue";
import { useI18n } from "vue-i18n";
import { useDesk, useView } from "../kit/desk";
import SightPanel from "../kit/SightPanel.vue";
import SheetGuess from "../library/SheetGuess.vue";
import EditorBoard from "./board/EditorBoard.vue";
import DeckView, { type DeckTab } from "./deck/DeckView.vue";
import { useDropTarget } from "./drag";
import { provideEditor } from "./editor";
import EditorBar from "./EditorBar.vue";
import EditorNotices from "./EditorNotices.vue";
import { isCell, isTheme, keyOf } from "./edits/places";
import PackForm from "./forms/PackForm.vue";
import QuestionForm from "./forms/QuestionForm.vue";
import RoundForm from "./forms/RoundForm.vue";
import ThemeForm from "./forms/ThemeForm.vue";
import { useUndoKeys } from "./keys";
import LeftoverList from "./LeftoverList.vue";
import ProblemList from "./ProblemList.vue";
import RoundList from "./RoundList.vue";
import type { Session } from "./saving/session";
import { useSessions } from "./saving/sessions";

const props = defineProps<{ session: Session }>();
defineEmits<{ back: [] }>();
const { t } = useI18n();
const { secretsHidden, toasts, takenOver } = useDesk();
const view = useView();
const editor = provideEditor(props.session);
const { pack, place, storing } = editor;
useUndoKeys(editor);
takenOver.value += 1;
onUnmounted(() => (takenOver.value -= 1));

const summary = computed(() => view.value.library.packs.find(({ id }) => id === editor.id));
const { reviewedId } = useSessions();
/** A spreadsheet's guess shows while it is in doubt, or when the user has asked to see it. */
const checking = computed(() =>
  Boolean(summary.value?.guess && (summary.value.needsReview || reviewedId.value === editor.id)),
);
/** So does a deck's, in place of the board. */
const isDeckInDoubt = computed(() => Boolean(summary.value?.deck?.cells && summary.value.needsReview));
const chosenTab = ref<DeckTab>(isDeckInDoubt.value ? "cells" : "board");
const tab = computed(() =>
  chosenTab.value !== "board" && summary.value?.deck?.[chosenTab.value] ? chosenTab.value : "board",
);
const board = computed(() => pack.value.rounds[place.value.round]);
const aboutPack = ref(false);
watch(aboutPack, (isOpen) => isOpen && (chosenTab.value = "board"));
watch(
  () => keyOf(place.value),
  () => (aboutPack.value = false),
);

const { listeners } = useDropTarget((cargo) =>
  "files" in cargo ? () => toasts.show(t("deskEditor.missedDrop"), "bad") : undefined,
);
</script>

<template>
  <div class="stack grow" data-testid="editor" data-manual="questions#editor" v-on="listeners">
    <EditorBar v-model:about-pack="aboutPack" :summary="summary" @back="$emit('back')" />
    <EditorNotices :summary="summary" :checking="checking || isDeckInDoubt" @accept="chosenTab = 'board'" />
    <SheetGuess
      v-if="summary?.guess && checking && !secretsHidden"
      class="guess"
      :pack-id="summary.id"
      :guess="summary.guess"
    />
    <DeckView
      v-if="summary?.deck && !secretsHidden"
      :model-value="tab"
      :counts="summary.deck"
      :warnings="summary.warnings"
      @update:model-value="chosenTab = $event"
    />
    <SightPanel v-if="secretsHidden" secret class="grow" />
    <!-- Nothing may move while a file is on its way to a cell. -->
    <div v-else-if="tab === 'board'" class="work grow" :inert="storing !== null">
      <div class="rail stack">
        <RoundList class="rounds" @click="aboutPack = false" />
        <LeftoverList v-if="pack.leftovers?.length" class="leftovers" :leftovers="pack.leftovers" />
        <ProblemList class="grow" />
      </div>
      <EditorBoard v-if="board" :round="place.round" :board="board" @focusin="aboutPack = false" />
      <p v-else class="empty hint">{{ t("deskEditor.round.none") }}</p>
      <PackForm v-if="aboutPack || !board" />
      <QuestionForm v-else-if="isCell(place)" :key="keyOf(place)" :cell="place" />
      <ThemeForm v-else-if="isTheme(place)" :place="place" :themes="board.themes" />
      <RoundForm v-else :key="place.round" :round="place.round" :board="board" />
    </div>
  </div>
</template>

<style scoped>
.work {
  display: grid;
  grid-template: minmax(0, 1fr) / 14.5rem minmax(0, 1fr) 22.5rem;
  gap: var(--gap);
}

.guess {
  flex: none;
  max-height: 21rem;
  padding: 0.7rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--panel);
}

.work[inert] {
  opacity: 0.6;
}

.empty {
  place-self: center;
}

.rail > .card {
  gap: 0.45rem;
  padding: 0.7rem;
}

.rounds {
  flex: none;
  max-height: 40%;
}

.leftovers {
  flex: 2;
}

.rail :deep(.entries) {
  display: grid;
  grid-auto-rows: max-content;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.1rem;
  min-height: 0;
  margin: 0 -0.35rem;
  overflow-y: auto;
  font-size: 0.9rem;
  scrollbar-width: thin;
}

.rail :deep(.entry) {
  padding: 0.35rem 0.45rem;
  border-radius: var(--radius-small);
  outline-offset: -2px;
  line-height: 1.25;
  text-align: left;
}

.rail :deep(.entry:hover) {
  background: var(--raised);
}

.rail :deep(.entry .hint) {
  font-size: 0.82rem;
}

.rail :deep(.count) {
  padding: 0 0.45rem;
  border-radius: 1rem;
  background: var(--warn);
  color: var(--ink-dark);
  font-size: 0.8rem;
}
</style>
