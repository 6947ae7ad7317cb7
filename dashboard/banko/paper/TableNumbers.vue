<script setup lang="ts">
import { useI18n } from "vue-i18n";
import { HEAD, SEATS } from "../../../schemas/banko";
import { upTo } from "./pages";

const props = defineProps<{ title: string; tables: number }>();
const { t } = useI18n();

/** The last table has no number here: cards are printed before anybody knows how many will come. */
function rotationOf(table: number): string[] {
  if (props.tables === 1) return [];
  return table === HEAD
    ? [t("paper.winnersStay"), t("paper.losersGo")]
    : [t("paper.winnersGo", { n: table }), t("paper.losersStay")];
}
</script>

<template>
  <!-- Folded across the middle, it stands up and reads from both sides. -->
  <section v-for="table in upTo(tables)" :key="table" class="sheet">
    <article v-for="side in 2" :key="side">
      <h2>{{ t(table === HEAD ? "paper.headTable" : "paper.table", { n: table + 1 }) }}</h2>
      <div class="top">
        <b>{{ table + 1 }}</b>
        <i v-for="seat in upTo(SEATS)" :key="seat" :style="{ '--turn': `${seat * 90 + side * 180}deg` }">{{
          seat + 1
        }}</i>
      </div>
      <p v-for="line in rotationOf(table)" :key="line">{{ line }}</p>
      <small class="small-print one-line">{{ title }}</small>
    </article>
  </section>
</template>

<style scoped>
article {
  display: flex;
  flex-direction: column;
  gap: 1.5mm;
  align-items: center;
  justify-content: center;
  min-width: 0;
  font-size: 13pt;
}

article:first-child {
  border-top: 0.2mm dashed #888;
  transform: rotate(180deg);
}

.top {
  display: grid;
  place-items: center;
  width: 68mm;
  height: 68mm;
  margin: 11mm;
  border: 1mm solid;
  border-radius: 8mm;
}

.top > * {
  grid-area: 1 / 1;
}

b {
  font: 700 92pt/1 var(--font-display);
}

i {
  width: 9mm;
  border: 0.4mm solid;
  border-radius: 50%;
  font: 800 13pt/8.2mm var(--font-text);
  text-align: center;
  transform: rotate(var(--turn)) translateY(-39.5mm) rotate(calc(-1 * var(--turn)));
}

small {
  max-width: 100%;
}
</style>
