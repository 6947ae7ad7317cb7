<script setup lang="ts">
import { computed } from "vue";
import type { BankoView } from "../../schemas/banko";
import PageDots from "../stage/PageDots.vue";
import { usePages } from "../stage/usePages";
import { useWall } from "../stage/wall";
import { CARD_GAP, planCards, tablesOnPage } from "./paperPlan";
import { contentSize } from "./places";
import RoundBoard from "./RoundBoard.vue";
import TableCard from "./TableCard.vue";
import { hasLongNames, tableProps } from "./tables";

/** For a room whose head table scores on paper: what to throw, who has the bear, and who sits where. */
const { game } = defineProps<{ game: BankoView }>();

const GAP = 20;
/** The board's width beside the tables, or its height above them. */
const BOARD = { wide: 440, band: 850, tall: 300 };

const wall = useWall();
const board = computed(() => BOARD[wall.value.shape]);
const room = computed(() => {
  const { width, height } = contentSize(wall.value);
  const taken = board.value + GAP;
  return wall.value.shape === "tall" ? { width, height: height - taken } : { width: width - taken, height };
});
const names = computed(() => (hasLongNames(game) ? "long" : "short"));
const page = usePages(
  () => [...game.tables.keys()],
  () => tablesOnPage(room.value, names.value),
);
const card = computed(() => planCards(room.value, names.value, page.value.size));
</script>

<template>
  <div class="paper-room" :style="{ gap: `${GAP}px` }" data-testid="paper-room">
    <RoundBoard :game :upright="wall.shape === 'wide'" :style="{ flex: `0 0 ${board}px` }" />
    <div
      :key="page.index"
      class="tables rise"
      :data-side-by-side="names === 'long' || undefined"
      :style="{ gap: `${CARD_GAP}px`, fontSize: `${card.type}px` }"
    >
      <div
        v-for="index in page.items"
        :key="index"
        :style="{ width: `${card.width}px`, height: `${card.height}px` }"
      >
        <TableCard v-bind="tableProps(game, index, page.count === 1)" :size="card.type" crowded bare />
      </div>
      <PageDots :index="page.index" :count="page.count" />
    </div>
  </div>
</template>

<style scoped>
.paper-room {
  display: flex;
}
[data-shape="tall"] .paper-room {
  flex-direction: column;
}
.tables {
  position: relative;
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  place-content: center;
  contain: size layout;
}
</style>
