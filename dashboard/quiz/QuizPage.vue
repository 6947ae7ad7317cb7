<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { useView } from "../kit/desk";
import GameGate from "../kit/GameGate.vue";
import { usePackChoice } from "../library/choice";
import QuizPlay from "./QuizPlay.vue";
import QuizSetup from "./QuizSetup.vue";
import SeriesBoard from "./series/SeriesBoard.vue";
import SeriesSetup from "./series/SeriesSetup.vue";

type Screen = "play" | "setup" | "series" | "newSeries";

const view = useView();
const beforeGame = computed((): Screen => (view.value.series ? "series" : "setup"));
const wanted = ref<Screen>(usePackChoice().takeWishToPlay() ? beforeGame.value : "play");
const screen = computed(() => {
  const isEmpty =
    wanted.value === "play" ? !view.value.quiz : wanted.value === "series" && !view.value.series;
  return isEmpty ? beforeGame.value : wanted.value;
});
// A game that moves on from a pad or another desk needs its controls back.
watch(
  () => view.value.quiz?.step,
  () => (wanted.value = "play"),
);
</script>

<template>
  <QuizSetup
    v-if="screen === 'setup'"
    @back="wanted = 'play'"
    @series="wanted = view.series ? 'series' : 'newSeries'"
  />
  <SeriesSetup v-else-if="screen === 'newSeries'" @back="wanted = beforeGame" @opened="wanted = 'series'" />
  <SeriesBoard
    v-else-if="screen === 'series'"
    :key="view.series?.id"
    @to-game="wanted = 'play'"
    @single="wanted = 'setup'"
    @another="wanted = 'newSeries'"
  />
  <GameGate v-else game="quiz"><QuizPlay @new-game="wanted = beforeGame" /></GameGate>
</template>
