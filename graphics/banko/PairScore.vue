<script setup lang="ts">
import FitText from "../../ui/FitText.vue";
import ToyBear from "../../ui/ToyBear.vue";
import PersonName from "./PersonName.vue";
import type { PairProps } from "./tables";

/** Two partners and their points. `size` is the names' largest; `--score` is the width of the points. */
defineProps<PairProps & { size: number; mirrored?: boolean }>();
</script>

<template>
  <div
    class="pair"
    :class="[won ? 'plate' : 'panel', { mirrored, throwing }]"
    :style="{ '--pair': `var(--seat-${pair + 1})`, fontSize: `${size}px` }"
    :data-testid="`pair-${pair}`"
  >
    <div class="partners">
      <PersonName
        v-for="(person, at) in [first, second]"
        :key="at"
        :data-seat="pair + 2 * at"
        :person="person"
        :max="size"
      >
        <ToyBear v-if="at === holder" head class="bear" data-bear />
      </PersonName>
    </div>
    <svg v-if="won && score === null" class="score tick" viewBox="0 0 40 40" aria-hidden="true">
      <path d="M9 21l8 8 15-18" />
    </svg>
    <FitText
      v-else-if="score !== null"
      class="score display"
      :text="String(score)"
      :max="size * 3"
      data-testid="score"
    />
  </div>
</template>

<style scoped>
.pair {
  position: relative;
  display: flex;
  gap: 0.25em;
  min-height: 0;
  padding: 0.06em 0.35em 0.12em 0.6em;
  border-radius: calc(var(--radius) * 0.7);
  --align: left;
}
.pair::before {
  content: "";
  position: absolute;
  inset: 0.3em auto 0.35em 0.2em;
  width: 0.18em;
  border-radius: 1em;
  background: var(--pair);
}
.mirrored,
.mirrored .person {
  flex-direction: row-reverse;
}
.mirrored {
  padding-inline: 0.35em 0.6em;
  --align: right;
}
.mirrored::before {
  inset-inline: auto 0.2em;
}
.partners {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
}
.person {
  max-height: var(--name-height, none);
}
/* The table names its roller, so that passing the dice redraws no pair. */
[data-roller="0"] [data-seat="0"],
[data-roller="1"] [data-seat="1"],
[data-roller="2"] [data-seat="2"],
[data-roller="3"] [data-seat="3"] {
  color: var(--metal);
  --die-shown: visible;
}
/* A five. Each name keeps room for it, and so its size, as the dice go round. */
.throwing .person::after {
  --pip: #26190f 0.075em, transparent 0.095em;
  content: "";
  flex: none;
  width: 0.9em;
  height: 0.9em;
  border-radius: 20%;
  background:
    radial-gradient(circle at 26% 25%, var(--pip)), radial-gradient(circle at 74% 25%, var(--pip)),
    radial-gradient(circle at 50% 49%, var(--pip)), radial-gradient(circle at 26% 73%, var(--pip)),
    radial-gradient(circle at 74% 73%, var(--pip)), linear-gradient(#fffef8 30%, #f3e8cc 85%, #c9b585);
  visibility: var(--die-shown, hidden);
}
.bear {
  width: 1.3em;
  height: 1.3em;
}
/* After a name, what its owner holds would stand next to the partner's. */
[data-side-by-side] .person::after {
  order: -2;
}
[data-side-by-side] .bear {
  order: -1;
}
[data-side-by-side] .partners {
  flex-direction: row;
  column-gap: 8px;
}
[data-side-by-side] .person + .person {
  padding-left: 8px;
  background: linear-gradient(#8889 0 0) 0 / 2px 70% no-repeat;
}
.score {
  flex: 0 0 var(--score);
  --align: center;
}
.tick {
  min-width: 0;
  fill: none;
  stroke: currentColor;
  stroke-width: 6;
}
.panel .score {
  color: var(--pair);
}
</style>
