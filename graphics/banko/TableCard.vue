<script setup lang="ts">
import { isThrowing, rollerOf } from "../../schemas/bankoFaces";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import LastThrow from "../../ui/banko/LastThrow.vue";
import PairScore from "./PairScore.vue";
import { pairProps, type TableProps } from "./tables";
import ThrowButtons from "./ThrowButtons.vue";

/** A `crowded` card has no room for the word "table" beside both dice and a tag. A `bare` one is in a room where paper is the rule. */
const props = defineProps<TableProps & { size: number; crowded: boolean; bare?: boolean }>();
const { t } = useI18n();

const name = computed(() => t("airBanko.table", { n: props.index + 1 }));
const tag = computed(() => {
  const { status, scoring, winnersTo } = props.table;
  const move =
    props.bare && winnersTo === props.index ? t("airBanko.stay") : t("airBanko.goTo", { n: winnersTo + 1 });
  if (status === "decided") return props.moving ? { look: "plate", text: move } : null;
  if (status === "rollOff" || status === "awaitingResult")
    return { look: "awaited", text: t(`airBanko.status.${status}`) };
  return scoring === "paper" && !props.bare ? { look: "quiet", text: t("airBanko.status.paper") } : null;
});
</script>

<template>
  <article
    class="card tile"
    :data-testid="`table-${index}`"
    :data-status="table.status"
    :data-roller="rollerOf(table)"
  >
    <header>
      <span class="number display">{{ tag && isThrowing(table) && crowded ? index + 1 : name }}</span>
      <LastThrow
        v-show="isThrowing(table) && table.lastThrow"
        :thrown="table.lastThrow"
        :target="target"
        motion="roll"
        :style="{ fontSize: `${size + 4}px` }"
      />
      <span v-if="tag" class="tag" :class="tag.look">{{ tag.text }}</span>
    </header>
    <PairScore v-for="pair in [0, 1] as const" :key="pair" v-bind="pairProps(props, pair)" :size="size" />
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
  /* A throw then lays out its own card, and not the room. */
  contain: size layout;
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
  line-height: calc(1em + 6px);
}
.awaited {
  background: var(--wrong);
  color: var(--ink-on-wrong);
}
.quiet {
  background: var(--hollow);
  color: var(--ink-soft);
}
</style>
