<script setup lang="ts">
import { useGrowing } from "../stage/useGrowing";

/**
 * Every piece falls for this long, from its own height above the wall to its own depth below. The main thread
 * is woken whenever an animation starts or ends, and so is left alone in between.
 */
const FALL_MS = 6000;

/** Irrational steps scatter the pieces evenly, and alike on every screen. */
const pieces = Array.from({ length: 48 }, (_, piece) => {
  const scatter = (step: number): number => (piece * step) % 1;
  const [entersMs, crossesMs] = [scatter(0.414) * 2200, 2200 + scatter(0.732) * 1600];
  const walls = FALL_MS / crossesMs;
  return {
    left: `${scatter(0.618) * 100}%`,
    background: piece % 2 ? "var(--metal)" : `var(--seat-${(piece / 2) % 6})`,
    animationDuration: `${FALL_MS}ms`,
    "--above": entersMs / crossesMs,
    "--below": walls - entersMs / crossesMs,
    "--drift": `${(scatter(0.236) * 300 - 150) * walls}px`,
    "--spin": `${(500 + scatter(0.317) * 900) * walls}deg`,
  };
});
const drawn = useGrowing(() => 1);
</script>

<template>
  <div v-if="drawn > 0" class="scene" aria-hidden="true">
    <i v-for="(style, piece) in pieces" :key="piece" :style="style" />
  </div>
</template>

<style scoped>
i {
  position: absolute;
  top: -40px;
  width: 16px;
  height: 28px;
  animation: fall linear;
}

@keyframes fall {
  from {
    transform: translate(0, calc(var(--fall, 840px) * var(--above) * -1)) rotate3d(1, 0.6, 0.4, 0deg);
  }
  to {
    transform: translate(var(--drift), calc(var(--fall, 840px) * var(--below)))
      rotate3d(1, 0.6, 0.4, var(--spin));
  }
}
</style>
