<script setup lang="ts">
import { useLocalStorage } from "@vueuse/core";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import { MAX_SEATS } from "../../../schemas/common";
import { DEFAULT_SERIES_OPTIONS, MAX_SERIES_TITLE, MIN_SEATS } from "../../../schemas/series";
import { stagesOf } from "../../../schemas/seriesDraw";
import { stageName } from "../../../schemas/seriesStages";
import { seriesFormatSchema, type SeriesFormat } from "../../../schemas/seriesView";
import { usePhrase } from "../../../ui/i18n";
import { useDesk, useView } from "../../kit/desk";
import DeskCard from "../../kit/DeskCard.vue";
import DeskField from "../../kit/DeskField.vue";
import DeskSelect from "../../kit/DeskSelect.vue";
import StartBar from "../../kit/StartBar.vue";
import { faultOf, readEntrants } from "./entrants";
import PastSeries from "./PastSeries.vue";
import QuestionOptions from "./QuestionOptions.vue";

const emit = defineEmits<{ back: []; opened: [] }>();
const { t } = useI18n();
const phrase = usePhrase();
const desk = useDesk();
const view = useView();

const { repeats } = DEFAULT_SERIES_OPTIONS;
const form = useLocalStorage(
  "tablo.series.form",
  {
    title: "",
    list: "",
    format: "knockout" as SeriesFormat,
    seats: 3,
    advance: 1,
    rounds: 1 as number | null,
    repeats,
  },
  { mergeDefaults: true },
);
const entrants = computed(() => readEntrants(form.value.list));
const fault = computed(() => faultOf(entrants.value));
const advance = computed(() => Math.min(form.value.advance, form.value.seats - 1));
const isKnockout = computed(() => form.value.format === "knockout");

const numbers = (from: number, to: number): { value: number; label: string }[] =>
  Array.from({ length: to - from + 1 }, (_, index) => ({ value: from + index, label: String(from + index) }));
const formats = computed(() =>
  seriesFormatSchema.options.map((value) => ({ value, label: t(`deskQuizSeries.format.${value}`) })),
);
const stages = computed(() =>
  isKnockout.value && !fault.value ? stagesOf(entrants.value.length, form.value.seats, advance.value) : [],
);

async function start(): Promise<void> {
  if (desk.settling.holds("start")) return;
  const { list: _list, ...options } = form.value;
  const [names, rosters] = [
    entrants.value.map(({ name }) => name),
    entrants.value.map(({ members }) => members),
  ];
  const request = desk.send({
    type: "series.start",
    ...options,
    advance: advance.value,
    entrants: names,
    rosters,
  });
  if ((await desk.settling.during(request, "start")).ok) emit("opened");
}
</script>

<template>
  <div class="setup grow" data-testid="series-setup" data-manual="tournament">
    <DeskCard :title="t('deskQuizSeries.setup.entrants')">
      <textarea
        v-model="form.list"
        class="input grow"
        data-testid="entrants"
        spellcheck="false"
        :aria-label="t('deskQuizSeries.setup.entrants')"
        :placeholder="t('deskQuizSeries.setup.example')"
      />
      <p class="hint">{{ t("deskQuizSeries.setup.listHint") }}</p>
    </DeskCard>
    <DeskCard :title="t('deskQuizSeries.setup.format')">
      <div class="options stack">
        <DeskField :label="t('deskQuizSeries.title')">
          <input
            v-model="form.title"
            class="input"
            data-testid="series-title"
            :maxlength="MAX_SERIES_TITLE"
          />
        </DeskField>
        <DeskField
          :label="t('deskQuizSeries.format.label')"
          :hint="t(`deskQuizSeries.format.${form.format}Hint`)"
        >
          <DeskSelect v-model="form.format" data-testid="format" :options="formats" />
        </DeskField>
        <DeskField inline :label="t('deskQuizSeries.setup.seats')">
          <DeskSelect v-model="form.seats" data-testid="seats" :options="numbers(MIN_SEATS, MAX_SEATS)" />
        </DeskField>
        <DeskField v-if="isKnockout" inline :label="t('deskQuizSeries.setup.advance')">
          <DeskSelect
            :model-value="advance"
            data-testid="advance"
            :options="numbers(1, form.seats - 1)"
            @update:model-value="form.advance = $event"
          />
        </DeskField>
        <QuestionOptions :options="form" @change="form = { ...form, ...$event }" />
      </div>
    </DeskCard>
    <div class="stack">
      <DeskCard class="grow" :title="t('deskQuizSeries.entrants', entrants.length)">
        <ul v-if="stages.length > 0" class="stages" data-testid="stages">
          <li v-for="(sizes, stage) in stages" :key="stage">
            <b>{{ phrase(stageName(stage, stages)) }}</b> · {{ t("deskQuizSeries.games", sizes.length) }}
          </li>
        </ul>
        <ol class="read grow" tabindex="0" data-testid="read">
          <li v-for="({ name, members }, index) in entrants" :key="index">
            <b>{{ name }}</b> <span class="hint">{{ members.join(", ") }}</span>
          </li>
        </ol>
      </DeskCard>
      <PastSeries v-if="view.seriesPlan.all.length > 0" @opened="$emit('opened')" />
    </div>
  </div>
  <StartBar
    :heading="t('deskQuizSeries.setup.heading')"
    :hint="fault ? t(`deskQuizSeries.faults.${fault.key}`, fault) : t('deskQuizSeries.setup.hint')"
    :ready="!fault"
    :replaces="false"
    can-go-back
    @start="start"
    @back="$emit('back')"
  >
    {{ t(isKnockout ? "deskQuizSeries.setup.draw" : "deskQuizSeries.setup.begin") }}
  </StartBar>
</template>

<style scoped>
.setup {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 1fr));
  gap: var(--gap);
}

textarea.input {
  height: auto;
  padding-block: 0.5rem;
  resize: none;
}

.options {
  margin: -0.3rem;
  padding: 0.3rem;
  overflow-y: auto;
}

.stages {
  color: var(--gold);
  list-style: none;
}

.read {
  padding-left: 1.9rem;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
</style>
