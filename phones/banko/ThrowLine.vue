<script setup lang="ts">
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import type { ScorerSlice } from "../../schemas/bankoPhone";
import LastThrow from "../../ui/banko/LastThrow.vue";
import { useNameOf } from "../../ui/banko/names";
import { throwWord } from "../../ui/banko/throwWord";

const { table } = defineProps<{ table: ScorerSlice; target: number }>();
const { t } = useI18n();
const nameOf = useNameOf();

const outcome = computed(() => {
  const thrown = table.view.lastThrow;
  if (!thrown) return t("airBanko.firstThrow");
  if (thrown.points === 0 && thrown.result !== "miss") return t("airBanko.tooMany");
  return t(`airBanko.throw.${throwWord(thrown)}`) + (thrown.points > 0 ? ` +${thrown.points}` : "");
});
const thrower = computed(() => nameOf(table.players[table.view.seats.indexOf(table.view.thrower)]));
</script>

<template>
  <div class="line">
    <LastThrow class="dice" :thrown="table.view.lastThrow" :target="target" />
    <p aria-live="polite">
      <b class="one-line" data-testid="outcome">{{ outcome }}</b>
      <span class="soft one-line">{{ t("phoneBanko.throws", { name: thrower }) }}</span>
    </p>
  </div>
</template>

<style scoped>
.line {
  display: flex;
  gap: 12px;
  align-items: center;
}
.dice {
  font-size: 38px;
}
p {
  display: grid;
  min-width: 0;
  font-size: 15px;
}
b {
  font-weight: 800;
}
</style>
