<script setup lang="ts">
import { computed, useTemplateRef, watch } from "vue";
import { useI18n } from "vue-i18n";
import type { Pair } from "../../schemas/banko";
import LastThrow from "../../ui/banko/LastThrow.vue";
import { enterAgain } from "../stage/enterAgain";
import PacedPart from "../stage/PacedPart.vue";
import { useGrowing } from "../stage/useGrowing";
import PairScore from "./PairScore.vue";
import { isThrowing, paceOfPair, pairProps, rollerOf, type PairProps, type TableProps } from "./tables";
import ThrowButtons from "./ThrowButtons.vue";

/** A `crowded` card has no room for the word "table" beside both dice and a tag. One that `rolls` moves its dice. */
const props = defineProps<TableProps & { size: number; crowded: boolean; rolls: boolean }>();
const { t } = useI18n();

const pairs = [pairOf(0), pairOf(1)] as const;
const drawn = useGrowing(() => 2);

// On a page turn the card stays, and rises again as another table's.
const card = useTemplateRef("card");
watch(
  () => props.index,
  () => enterAgain(card.value),
);

const name = computed(() => t("airBanko.table", { n: props.index + 1 }));
const tag = computed(() => {
  const { status, scoring, winnersTo } = props.table;
  if (status === "decided")
    return props.moving ? { look: "plate", text: t("airBanko.goTo", { n: winnersTo + 1 }) } : null;
  if (status === "rollOff" || status === "awaitingResult")
    return { look: "awaited", text: t(`airBanko.status.${status}`) };
  return scoring === "paper" ? { look: "quiet", text: t("airBanko.status.paper") } : null;
});

function pairOf(pair: Pair): () => PairProps & { size: number } {
  return () => ({ ...pairProps(props, pair), size: props.size });
}
</script>

<template>
  <article
    ref="card"
    class="card tile rise"
    :data-testid="`table-${index}`"
    :data-status="table.status"
    :data-roller="rollerOf(table)"
  >
    <header>
      <span class="number display">{{ tag && isThrowing(table) && crowded ? index + 1 : name }}</span>
      <LastThrow
        v-show="isThrowing(table) && table.lastThrow"
        :key="index"
        :thrown="table.lastThrow"
        :target="target"
        :motion="rolls ? 'roll' : 'none'"
        :style="{ fontSize: `${size + 4}px` }"
      />
      <span v-if="tag" class="tag" :class="tag.look">{{ tag.text }}</span>
    </header>
    <PacedPart
      v-for="pair in ([0, 1] as const).slice(0, drawn)"
      :key="pair"
      :part="PairScore"
      :from="pairs[pair]"
      :pace="paceOfPair"
    />
    <ThrowButtons v-if="results" v-bind="{ index, table, results }" />
  </article>
</template>

<style scoped>
.card {
  position: relative;
  display: grid;
  grid-template: minmax(42px, 0.5fr) 1fr 1fr / 100%;
  gap: 4px;
  height: 100%;
  padding: 4px 7px 8px;
  /* A throw then lays out and paints its own card, and not the room. */
  contain: size layout;
  will-change: opacity;
  --score: 2.3em;
}
.pair {
  contain: size layout;
}
header {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 0 4px 0 10px;
  white-space: nowrap;
}
.number {
  flex: 1;
}
.tag {
  padding: 0 12px 3px;
  border-radius: 10px;
  font-weight: 800;
  line-height: 34px;
}
.awaited {
  background: var(--wrong);
}
.quiet {
  background: #0005;
  color: var(--ink-soft);
}
</style>
