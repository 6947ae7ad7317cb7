<script setup lang="ts">
import { useI18n } from "vue-i18n";
import { layoutSchema } from "../../schemas/settings";
import { useDesk, useView } from "../kit/desk";
import DeskCard from "../kit/DeskCard.vue";
import LayoutSketch from "./LayoutSketch.vue";

const { t } = useI18n();
const desk = useDesk();
const view = useView();
</script>

<template>
  <DeskCard :title="t('deskSources.layout')">
    <div class="choices">
      <button
        v-for="layout in layoutSchema.options"
        :key="layout"
        :aria-pressed="layout === view.look.layout"
        :data-testid="`layout-${layout}`"
        @click="desk.send({ type: 'show.look', layout })"
      >
        <LayoutSketch :layout="layout" />
        {{ t(`deskSources.layouts.${layout}.name`) }}
      </button>
    </div>
    <p class="hint">{{ t(`deskSources.layouts.${view.look.layout}.hint`) }}</p>
  </DeskCard>
</template>

<style scoped>
.card {
  flex: none;
}

.choices {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.5rem;
}

button {
  display: grid;
  align-content: start;
  gap: 0.3rem;
  padding: 0.4rem 0.3rem;
  border: 2px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  font-size: 0.86rem;
  font-weight: 800;
  text-align: center;
}

button:hover {
  background: var(--hover);
}

button[aria-pressed="true"] {
  border-color: var(--gold);
  color: var(--gold);
}
</style>
