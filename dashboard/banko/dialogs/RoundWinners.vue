<script setup lang="ts">
import { Check } from "@lucide/vue";
import { computed, useTemplateRef } from "vue";
import { useI18n } from "vue-i18n";
import type { Pair } from "../../../schemas/banko";
import { useEdit, type Clash } from "../../../ui/useEdit";
import DeskButton from "../../kit/DeskButton.vue";
import DeskField from "../../kit/DeskField.vue";
import DeskSelect from "../../kit/DeskSelect.vue";
import KeyHint from "../../kit/KeyHint.vue";
import { useBanko } from "../controls";
import { PAIRS } from "../tableCards";
import ClashNotice from "./ClashNotice.vue";

const NOBODY = -1;

const { t, locale } = useI18n();
const { banko, submitting, nameOf, pairName, submit } = useBanko();
const edit = useEdit(() => ({
  winners: banko.value.tables.map(({ winner }) => winner),
  bear: banko.value.bear ?? NOBODY,
}));
const { draft, seen, clashes } = edit;
const form = useTemplateRef("form");

/** As the form opened, so that a result that arrives meanwhile does not shift a row of digits. */
const awaited = draft.value.winners.flatMap((winner, table) => (winner === null ? table : []));
const first = awaited[0] ?? 0;
const left = computed(() => draft.value.winners.filter((winner) => winner === null).length);
const holders = computed(() => [
  { value: NOBODY, label: t("deskBanko.nobody") },
  ...banko.value.standings
    .map(({ player }) => ({ value: player, label: nameOf(player) }))
    .sort((one, other) => one.label.localeCompare(other.label, locale.value)),
]);

function focusOn(table: number): void {
  const row = `[data-row="${table}"]`;
  const find = (selector: string): HTMLElement | null | undefined => form.value?.querySelector(selector);
  (find(`${row} :checked`) ?? find(`${row} input`))?.focus();
}

/** 1 or 2 names the winners and goes on to the next awaited table, so that a round is a row of digits. */
function onKey(table: number, event: KeyboardEvent): void {
  const digit = /^(?:Digit|Numpad)([12])$/.exec(event.code)?.[1];
  const by = digit || event.key === "ArrowDown" ? 1 : ["ArrowUp", "Backspace"].includes(event.key) ? -1 : 0;
  if (by === 0) return;
  event.preventDefault();
  if (digit && event.repeat) return;
  if (digit) draft.value.winners[table] = digit === "1" ? 0 : 1;
  const { length } = draft.value.winners;
  const next = digit ? (awaited.find((other) => other > table) ?? length) : table + by;
  // A digit too many must not change the last table.
  if (next === length) form.value?.querySelector<HTMLElement>("[type=submit]")?.focus();
  else focusOn(next);
}

function save(): void {
  if (submitting.value || clashes.value.length > 0) return;
  const winners = draft.value.winners.flatMap((winner, table) =>
    winner === null || winner === seen.value.winners[table]
      ? []
      : { table, winner, step: banko.value.tables[table]?.step },
  );
  const { bear } = draft.value;
  const handedOver = bear !== seen.value.bear && {
    bear: bear === NOBODY ? null : bear,
    was: [{ path: ["bear"], value: banko.value.bear }],
  };
  void submit({ type: "banko.setWinners", winners, ...handedOver });
}

function labelOf([, table]: Clash["path"]): string {
  return typeof table === "number" ? t("deskBanko.table", { n: table + 1 }) : t("deskBanko.bear");
}

function wordsFor(value: unknown, [, table]: Clash["path"]): string {
  if (value === null || value === NOBODY) return "—";
  const seats = typeof table === "number" && banko.value.tables[table]?.seats;
  return seats ? pairName(seats, value as Pair) : nameOf(value as number);
}
</script>

<template>
  <form ref="form" class="winners stack" @submit.prevent="save">
    <p class="hint">{{ t("deskBankoForms.winners.hint") }}</p>
    <div class="tables">
      <div
        v-for="({ seats }, table) in banko.tables"
        :key="table"
        class="table"
        role="radiogroup"
        :aria-label="t('deskBanko.table', { n: table + 1 })"
        :data-row="table"
        @keydown="onKey(table, $event)"
      >
        <b class="number">{{ table + 1 }}</b>
        <label v-for="pair in PAIRS" :key="pair" class="row" :class="{ won: draft.winners[table] === pair }">
          <input
            v-model="draft.winners[table]"
            type="radio"
            :name="`winner-${table}`"
            :value="pair"
            :data-autofocus="(table === first && pair === (draft.winners[table] ?? 0)) || undefined"
          />
          <span class="one-line grow">{{ pairName(seats, pair) }}</span>
          <KeyHint class="key" :label="`${pair + 1}`" aria-hidden="true" />
        </label>
      </div>
    </div>
    <ClashNotice :edit="edit" :label-of="labelOf" :words-for="wordsFor" />
    <div class="foot row">
      <DeskField inline :label="t('deskBanko.bear')">
        <DeskSelect v-model="draft.bear" class="holder" :options="holders" />
      </DeskField>
      <p class="left hint grow" role="status">{{ left > 0 ? t("deskBankoForms.winners.left", left) : "" }}</p>
      <DeskButton type="submit" tone="primary" :icon="Check" key-hint="Enter" :disabled="clashes.length > 0">
        {{ t("deskBanko.save") }}
      </DeskButton>
    </div>
  </form>
</template>

<style scoped>
.winners,
.tables {
  min-height: 0;
}

.tables {
  overflow-y: auto;
  scrollbar-width: thin;
}

.table {
  display: grid;
  grid-template-columns: 2rem repeat(2, minmax(0, 1fr));
  gap: 0.4rem;
  align-items: center;
  padding: 0.12rem 0.2rem;
  border-radius: var(--radius-small);
}

.table:focus-within {
  box-shadow: inset 0 0 0 2px var(--gold);
}

.table:not(:focus-within) .key {
  visibility: hidden;
}

.number {
  text-align: center;
}

label.row {
  height: 2rem;
  padding: 0 0.5rem;
  border-radius: var(--radius-small);
  background: var(--raised);
  cursor: pointer;
}

label.won {
  background: #17573d;
  font-weight: 800;
}

[type="radio"] {
  flex: none;
  margin: 0;
  accent-color: var(--gold);
}

.foot {
  flex: none;
}

.holder {
  width: 15rem;
}

.left {
  text-align: right;
}
</style>
