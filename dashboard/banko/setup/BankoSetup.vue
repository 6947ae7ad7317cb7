<script setup lang="ts">
import { DoorOpen, Ghost, Gift } from "@lucide/vue";
import { useLocalStorage } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import { useI18n } from "vue-i18n";
import { bankoRulesSchema, GOAL, MAX_TABLES, SEATS, tableSizes, type Scoring } from "../../../schemas/banko";
import { MAX_NAME_LENGTH } from "../../../schemas/common";
import { useDesk, useView } from "../../kit/desk";
import DeskButton from "../../kit/DeskButton.vue";
import DeskCard from "../../kit/DeskCard.vue";
import DeskDialog from "../../kit/DeskDialog.vue";
import DeskField from "../../kit/DeskField.vue";
import DeskNotice from "../../kit/DeskNotice.vue";
import DeskSwitch from "../../kit/DeskSwitch.vue";
import StartBar from "../../kit/StartBar.vue";
import { useUnfinished } from "../../kit/unfinished";
import PaperButton from "../paper/PaperButton.vue";
import PrizeList from "../prizes/PrizeList.vue";
import ScoringSelect from "../ScoringSelect.vue";
import BankoRules from "./BankoRules.vue";
import DoorAdd from "./DoorAdd.vue";
import DoorList from "./DoorList.vue";
import DoorPhones from "./DoorPhones.vue";
import { useDraftRules } from "./draftRules";
import { parseNames } from "./names";
import { usePlannedPrizes } from "./plannedPrizes";

defineEmits<{ back: [] }>();
const { t } = useI18n();
const desk = useDesk();
const view = useView();

const text = useLocalStorage("tablo.banko.names", "");
const shuffled = useLocalStorage("tablo.banko.shuffled", true);
const scoring = useLocalStorage<Scoring>("tablo.banko.scoring", "dice");
const rules = useDraftRules();
const { plan, change: changePlan } = usePlannedPrizes(() => rules.value.name);
const choosingPrizes = ref(false);
const commasSeparate = ref<boolean>();
const list = computed(() => parseNames(text.value, commasSeparate.value));
watch(list, (now) => now.commasSeparate === null && (commasSeparate.value = undefined));

const atDoor = computed(() => view.value.reception.on);
const players = computed(() =>
  atDoor.value
    ? view.value.reception.guests.flatMap(({ name, here }) => (here ? name : []))
    : list.value.names,
);

const tables = computed(() => Math.ceil(players.value.length / SEATS));
const missing = computed(() => tables.value * SEATS - players.value.length);
/** How many people are listed up to the end of each table. */
const tableEnds = computed(() => {
  let seated = 0;
  return tableSizes(players.value.length).map((size) => (seated += size));
});
const unfinished = useUnfinished("banko");
const obstacle = computed(() => {
  if (tables.value === 0) return "empty";
  if (tables.value > MAX_TABLES) return "tooMany";
  if (players.value.some(({ length }) => length > MAX_NAME_LENGTH)) return "tooLong";
  if (missing.value > 0 && !rules.value.ghosts) return "short";
  return bankoRulesSchema.safeParse(rules.value).success ? null : "badRounds";
});
const heading = computed(() =>
  tables.value === 0
    ? t("deskBankoSetup.heading")
    : [
        t("deskBankoSetup.people", players.value.length),
        t("deskBankoSetup.tables", tables.value),
        ...(missing.value
          ? [t(`deskBankoSetup.${rules.value.ghosts ? "ghostCount" : "missing"}`, missing.value)]
          : []),
      ].join(" · "),
);

function start(): void {
  if (desk.settling.holds("start")) return;
  const request = desk.send({
    type: "banko.start",
    players: players.value,
    seating: shuffled.value ? "random" : "listed",
    scoring: scoring.value,
    rules: bankoRulesSchema.parse(rules.value),
    ...plan.value,
  });
  void desk.settling.during(request, "start");
}
</script>

<template>
  <div class="setup grow" data-testid="banko-setup">
    <DeskCard :title="t('deskBankoSetup.names')">
      <template #tools>
        <DeskButton
          class="way-in"
          :tone="atDoor ? 'good' : 'quiet'"
          :icon="DoorOpen"
          :aria-pressed="atDoor"
          @click="desk.send({ type: 'reception.set', on: !atDoor })"
        >
          {{ t("deskBankoDoor.open") }}
        </DeskButton>
      </template>
      <textarea
        v-model="text"
        class="input grow"
        spellcheck="false"
        :placeholder="t(atDoor ? 'deskBankoDoor.placeholder' : 'deskBankoSetup.placeholder')"
        :aria-label="t('deskBankoSetup.names')"
        data-testid="names"
      />
      <template v-if="atDoor && list.names.length > 0">
        <DeskField v-if="list.commasSeparate !== null" inline :label="t('deskBankoSetup.commas')">
          <DeskSwitch :model-value="list.commasSeparate" @update:model-value="commasSeparate = $event" />
        </DeskField>
        <DoorAdd :names="list.names" @added="text = ''" />
      </template>
      <DoorPhones v-if="atDoor" />
      <DeskField inline :label="t('deskBankoSetup.shuffled')" :hint="t('deskBankoSetup.shuffledHint')">
        <DeskSwitch v-model="shuffled" />
      </DeskField>
      <PaperButton />
    </DeskCard>
    <DeskCard
      :title="
        atDoor
          ? t('deskBankoDoor.title', { here: players.length, all: view.reception.guests.length })
          : t('deskBankoSetup.understood')
      "
    >
      <DoorList v-if="atDoor" />
      <template v-else>
        <p v-if="list.heading" class="hint few-lines">
          {{ t("deskBankoSetup.skipped", { line: list.heading }) }}
        </p>
        <p v-if="tables === 0" class="hint">{{ t("deskBankoSetup.nobody") }}</p>
        <ol
          v-else
          class="preview grow"
          tabindex="0"
          :aria-label="t('deskBankoSetup.understood')"
          data-testid="understood"
        >
          <li
            v-for="(name, at) in list.names"
            :key="at"
            :class="{ long: name.length > MAX_NAME_LENGTH, ends: tableEnds.includes(at + 1) }"
          >
            {{ name }}
          </li>
        </ol>
        <DeskField v-if="list.commasSeparate !== null" inline :label="t('deskBankoSetup.commas')">
          <DeskSwitch :model-value="list.commasSeparate" @update:model-value="commasSeparate = $event" />
        </DeskField>
      </template>
      <DeskButton v-if="obstacle === 'short'" tone="warn" :icon="Ghost" @click="rules.ghosts = true">
        {{ t("deskBankoSetup.addGhosts") }}
      </DeskButton>
    </DeskCard>
    <DeskCard :title="t('deskBankoSetup.rules')">
      <template #tools>
        <DeskButton class="way-in" tone="quiet" :icon="Gift" @click="choosingPrizes = true">
          {{ t("deskBankoForms.prizes.title") }}
        </DeskButton>
      </template>
      <BankoRules v-model="rules">
        <DeskField :label="t('deskBanko.scoring.title')">
          <ScoringSelect :scoring="scoring" @choose="scoring = $event" />
        </DeskField>
      </BankoRules>
    </DeskCard>
  </div>
  <DeskDialog v-model="choosingPrizes" :title="t('deskBankoForms.prizes.title')" :width="50">
    <PrizeList :plan :counts-buncos="rules.targetTriple === GOAL" @change="changePlan" />
  </DeskDialog>
  <DeskNotice v-if="unfinished">{{ t("deskBankoSetup.replaces") }}</DeskNotice>
  <StartBar
    :heading="heading"
    :hint="
      atDoor && obstacle === 'empty'
        ? t('deskBankoDoor.nobody')
        : t(`deskBankoSetup.hints.${obstacle ?? 'ready'}`, {
            people: MAX_TABLES * SEATS,
            letters: MAX_NAME_LENGTH,
          })
    "
    :ready="obstacle === null"
    :replaces="unfinished"
    :can-go-back="!!view.banko"
    @start="start"
    @back="$emit('back')"
  >
    {{ t("deskBankoSetup.start") }}
  </StartBar>
</template>

<style scoped>
.setup {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 0.9fr) minmax(0, 1.4fr);
  gap: var(--gap);
}

/* It must not make its card's heading higher than the others. */
.way-in {
  flex: none;
  margin: -0.45rem -0.3rem;
  --control-height: 1.9rem;
}

textarea.input {
  padding: 0.5rem 0.7rem;
  color: inherit;
  font: inherit;
  resize: none;
}

.preview {
  padding-left: 2.4rem;
  overflow-y: auto;
  font-weight: 700;
  overflow-wrap: anywhere;
  scrollbar-width: thin;
}

li::marker {
  color: var(--ink-dim);
  font-weight: 500;
}

.ends {
  margin-bottom: 0.35rem;
  padding-bottom: 0.35rem;
  border-bottom: 1px solid var(--line);
}

.long {
  color: var(--bad);
}
</style>
