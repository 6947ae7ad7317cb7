<script setup lang="ts">
import { computed } from "vue";
import type { Throw, ThrowResult } from "../../schemas/banko";
import TumblingDice from "./TumblingDice.vue";

const { thrown, target } = defineProps<{ thrown: Throw | null; target: number }>();

const SCORING_DICE: Record<ThrowResult, number> = { miss: 0, hit: 1, double: 2, triple: 3, bunco: 3 };

/** Of a throw entered by its result, only the target dice are known. The others are drawn without pips. */
const faces = computed(() => {
  const result = thrown?.result ?? "miss";
  const triple = result === "triple";
  if (thrown?.dice) return thrown.dice.map((value) => ({ value, lit: triple || value === target }));
  return [0, 1, 2].map((die) => {
    const lit = die < SCORING_DICE[result];
    return { value: lit && !triple ? target : 0, lit };
  });
});
</script>

<template>
  <TumblingDice :faces="faces" :turn="thrown?.id ?? -1" data-testid="dice" />
</template>
