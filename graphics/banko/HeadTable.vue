<script setup lang="ts">
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import type { Pair } from "../../schemas/banko";
import { rollerOf } from "../../schemas/bankoFaces";
import FitText from "../../ui/FitText.vue";
import LastThrow from "../../ui/banko/LastThrow.vue";
import { throwWord } from "../../ui/banko/throwWord";
import { useWall } from "../stage/wall";
import PairScore from "./PairScore.vue";
import RaceTrack from "./RaceTrack.vue";
import { pairProps, type TableProps } from "./tables";
import ThrowButtons from "./ThrowButtons.vue";

/** `alone` when it is the only table, and has the wall to itself. */
const props = defineProps<TableProps & { alone: boolean }>();
const { t } = useI18n();
const wall = useWall();

const size = computed(() => (props.alone ? 60 : wall.value.shape === "wide" ? 48 : 40));
const call = computed((): { text: string; tone?: string } => {
  const { status, scoring, lastThrow, rollOff } = props.table;
  if (status === "rollOff") return { text: t("airBanko.turnsLeft", rollOff), tone: "bad" };
  if (status === "awaitingResult") return { text: t("airBanko.status.awaitingResult"), tone: "bad" };
  if (status === "decided") return { text: t("airBanko.bell"), tone: "good" };
  if (!lastThrow) return { text: t(scoring === "paper" ? "airBanko.status.paper" : "airBanko.firstThrow") };
  const result = t(`airBanko.throw.${throwWord(lastThrow)}`);
  if (lastThrow.points > 0) return { text: `${result} +${lastThrow.points}`, tone: "good" };
  return lastThrow.result === "miss" ? { text: result } : { text: t("airBanko.tooMany"), tone: "bad" };
});

function destination(pair: Pair): string {
  const { table } = props;
  return table.winner === pair ? t("airBanko.stay") : t("airBanko.goTo", { n: table.losersTo + 1 });
}
</script>

<template>
  <section
    class="head"
    :class="{ alone }"
    :data-testid="`table-${index}`"
    :data-status="table.status"
    :data-roller="rollerOf(table)"
  >
    <div v-for="pair in [0, 1] as const" :key="pair" class="side" :style="{ gridArea: `pair${pair}` }">
      <PairScore class="pair" v-bind="pairProps(props, pair)" :size="size" :mirrored="pair === 1" />
      <span v-if="moving && table.winner !== null" class="destination caps well rise">{{
        destination(pair)
      }}</span>
    </div>
    <div class="felt tabletop">
      <span class="caps">{{ t("airBanko.headTable") }}</span>
      <LastThrow
        class="dice"
        :class="{ unthrown: !table.lastThrow }"
        :thrown="table.lastThrow"
        :target="target"
      />
      <FitText
        class="call display"
        :class="call.tone"
        :text="call.text"
        :max="alone ? 52 : 32"
        data-testid="call"
      />
      <ThrowButtons v-if="results" v-bind="{ index, table, results }" />
    </div>
    <div class="track">
      <RaceTrack :scores="table.scores" :rung="table.status !== 'playing'" />
    </div>
  </section>
</template>

<style scoped>
.head {
  display: grid;
  grid-template: "pair0 felt pair1" minmax(0, 1fr) "race race race" auto / 1fr 490px 1fr;
  gap: 16px 22px;
  contain: size layout;
  --score: 3.9em;
  --name-height: 80px;
}
.alone {
  --name-height: 100px;
  grid-template: "felt felt" minmax(0, 1fr) "race race" auto "pair0 pair1" 230px / 1fr 1fr;
  gap: 22px 28px;
}
.side {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 8px;
}
.pair {
  flex: 0 1 290px;
}
.destination {
  padding: 4px;
  text-align: center;
}
.felt {
  position: relative;
  display: flex;
  flex-direction: column;
  grid-area: felt;
  align-items: center;
  justify-content: space-evenly;
  padding: 6px 24px 10px;
  border-radius: calc(var(--radius) * 4);
}
.alone .felt {
  margin: 0 300px;
  border-radius: calc(var(--radius) * 11);
}
.dice {
  font-size: var(--dice, 90px);
}
.unthrown {
  opacity: 0.3;
}
.alone .dice {
  font-size: 190px;
}
.call {
  align-self: stretch;
  height: 46px;
  text-shadow: 0 2px 3px var(--text-shadow);
}
.alone .call {
  height: 70px;
}
.good {
  color: var(--metal-light);
}
.bad {
  border-radius: 24px;
  background: var(--wrong);
  color: var(--ink-on-wrong);
}
.alone .bad {
  margin: 0 130px;
}
.track {
  display: grid;
  grid-area: race;
  height: 0.8em;
  font-size: 86px;
}
.alone .track {
  font-size: 120px;
}

[data-layout="classic"] [data-shape="wide"] .head:not(.alone) {
  grid-template-columns: 1fr 440px 1fr;
  --score: 2.6em;
  --name-height: 110px;
}
[data-shape="tall"] .head {
  grid-template: "felt felt" minmax(0, 1fr) "race race" auto "pair0 pair1" var(--pairs) / 1fr 1fr;
  gap: 12px;
  --score: 2.2em;
}
[data-shape="tall"] .felt {
  max-height: 560px;
  margin: auto 40px;
  height: 100%;
}
[data-shape="band"] .head {
  grid-template-columns: 1fr 620px 1fr;
  gap: 8px 18px;
  --score: 2.8em;
}
[data-shape="band"] .side {
  min-height: 0;
}
[data-shape="band"] .felt {
  display: grid;
  grid-template: auto auto / auto 1fr;
  align-content: center;
  column-gap: 20px;
  border-radius: calc(var(--radius) * 2);
}
[data-shape="band"] .felt > .caps {
  text-align: center;
}
[data-shape="band"] .dice {
  grid-area: 1 / 1 / 3;
  font-size: 64px;
}
[data-shape="band"] .call {
  height: 60px;
}
[data-shape="band"] .track {
  height: 48px;
}
</style>
