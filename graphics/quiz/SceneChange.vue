<script setup lang="ts">
import { growFrom, placeOfCell } from "./growFromCell";

/**
 * Fades each new scene in over the last, and out of `cell` if that was the board. A CSS transition would have
 * the page laid out twice more to learn when it ends.
 */
const { cell } = defineProps<{ cell: { theme: number; row: number } | null }>();

const FADE = { duration: 200, easing: "ease" };
/** The old scene waits under the new one until it is covered. */
const COVERED_MS = 400;

let origin: string | undefined;

function leave(scene: Element, done: () => void): void {
  origin = cell ? placeOfCell(scene, cell) : undefined;
  scene.classList.add("leaving");
  scene.animate(null, { delay: COVERED_MS }).onfinish = done;
}

function enter(scene: Element, done: () => void): void {
  scene.animate({ opacity: [0, 1] }, FADE);
  if (origin) growFrom(scene, origin);
  done();
}
</script>

<template>
  <Transition :css="false" @leave="leave" @enter="enter"><slot /></Transition>
</template>
