<script setup lang="ts">
import { useI18n } from "vue-i18n";
import type { ScorerSlice } from "../../schemas/bankoPhone";
import BigButton from "../kit/BigButton.vue";
import { peopleAt } from "./people";

/** At a table on paper: tells the room who has thrown a Bunco. */
defineProps<{ table: ScorerSlice }>();
const emit = defineEmits<{ call: [seat: number] }>();
const { t } = useI18n();

/** Nobody throws two so fast, so a second tap is a slip. */
const SLIP_MS = 1500;
let calledAt = -Infinity;

function call(seat: number, { timeStamp }: Event): void {
  if (timeStamp - calledAt < SLIP_MS) return;
  calledAt = timeStamp;
  emit("call", seat);
}
</script>

<template>
  <div class="call">
    <p class="soft">{{ t("phoneBanko.whoseBunco") }}</p>
    <BigButton
      v-for="{ seat, name } in peopleAt(table)"
      :key="seat"
      :data-testid="`call-${seat}`"
      @click="call(seat, $event)"
    >
      <span class="name">{{ name }}</span>
      <b v-if="table.view.buncos[seat]">×{{ table.view.buncos[seat] }}</b>
    </BigButton>
  </div>
</template>

<style scoped>
.call {
  display: grid;
  grid-template: auto 1fr 1fr / repeat(2, minmax(0, 1fr));
  gap: 8px;
}
.name {
  overflow-wrap: anywhere;
}
p {
  grid-column: 1 / -1;
  text-align: center;
}
</style>
