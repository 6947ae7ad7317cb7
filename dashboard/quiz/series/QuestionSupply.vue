<script setup lang="ts">
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import { shareOf } from "../../../schemas/seriesDraw";
import { useView } from "../../kit/desk";
import PackSelect from "../PackSelect.vue";
import { useSeries, type NextGame } from "./useSeries";

/** Fewer questions than this do not make a game. */
const LEAST_SHARE = 5;

const { next } = defineProps<{ next: NextGame }>();
const { t } = useI18n();
const view = useView();
const { plan } = useSeries();
const { supply, stock, choice } = next;

/** The host's own packs, and of the built-in ones those in the chosen one's language. */
function counts(id: string): boolean {
  const pack = view.value.library.packs.find((one) => one.id === id);
  return (
    !!pack &&
    (!pack.builtIn || (!!choice.pack.value?.builtIn && pack.language === choice.pack.value.language))
  );
}

const forecast = computed(() => {
  if (!supply.value || !stock.value) return undefined;
  const { needed, packs } = supply.value;
  const { games } = stock.value;
  const own = packs.filter(({ id }) => counts(id));
  const together = own.reduce((sum, pack) => sum + pack.games, 0);
  const isShort = needed !== null && together < needed;
  const share = isShort
    ? shareOf(
        own.map(({ fresh }) => fresh),
        needed,
      )
    : 0;

  function advice(): string {
    if (needed === null) return "fills";
    if (!isShort) return games >= needed ? "enough" : "others";
    if (plan.value.rounds !== 1) return "short";
    if (share < LEAST_SHARE) return "few";
    // Games that may repeat leave the next stage only what none of them asked, which cannot be foretold.
    return needed === 1 ? "last" : plan.value.repeats ? "few" : "share";
  }
  return {
    isShort: isShort || games === 0 || stock.value.gone > 0,
    words: t(`deskQuizSeries.supply.${advice()}`, { games, needed, together, share }),
  };
});
</script>

<template>
  <div class="supply row" data-testid="supply">
    <PackSelect
      class="pack"
      data-testid="series-pack"
      :aria-label="t('deskQuizSeries.supply.pack')"
      :choice="choice"
    />
    <p v-if="stock && forecast" class="grow" :class="{ short: forecast.isShort }" role="status">
      {{ t(`deskQuizSeries.supply.${stock.gone > 0 ? "begun" : "fresh"}`, stock) }}<br />{{ forecast.words }}
    </p>
  </div>
</template>

<style scoped>
.supply {
  flex: none;
  gap: var(--gap);
  min-height: 2.6rem;
}

.pack {
  width: 19rem;
}

p {
  color: var(--ink-dim);
  font-size: 0.92rem;
}

.short {
  color: var(--warn);
}
</style>
