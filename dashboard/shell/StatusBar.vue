<script setup lang="ts">
import { Clapperboard } from "@lucide/vue";
import { computed, ref } from "vue";
import { useI18n } from "vue-i18n";
import { PROGRAMME_PATH } from "../../schemas/protocol";
import CopyField from "../kit/CopyField.vue";
import { useDesk } from "../kit/desk";
import DeskButton from "../kit/DeskButton.vue";
import DeskDialog from "../kit/DeskDialog.vue";
import StatusLamp from "../kit/StatusLamp.vue";
import { lamps } from "../lamps";

const { t } = useI18n();
const { view, connected } = useDesk().connection;
const url = location.origin + PROGRAMME_PATH;
const showsObsSteps = ref(false);
const shown = computed(() => lamps.filter(({ isShown }) => !isShown || (view.value && isShown(view.value))));
</script>

<template>
  <footer class="bar row">
    <div class="lamps row" role="group" :aria-label="t('desk.lamps.title')">
      <StatusLamp name="server" words="desk.lamps.server" :state="connected ? 'on' : 'error'" />
      <StatusLamp
        v-for="lamp in shown"
        :key="lamp.name"
        :name="lamp.name"
        :words="(view && connected && lamp.alarm?.(view)) || lamp.words"
        :state="view && connected ? lamp.state(view) : 'off'"
      >
        <component :is="lamp.extra" v-if="lamp.extra" />
      </StatusLamp>
    </div>
    <span class="label caption">{{ t("desk.obs.url") }}</span>
    <CopyField class="url" :label="t('desk.obs.url')" :value="url" />
    <DeskButton class="help" :icon="Clapperboard" @click="showsObsSteps = true">
      {{ t("desk.obs.button") }}
    </DeskButton>
    <DeskDialog v-model="showsObsSteps" :title="t('desk.obs.title')" :width="48">
      <CopyField :label="t('desk.obs.url')" :value="url" />
      <ol class="steps stack">
        <li v-for="step in ['add', 'paste', 'sound', 'check']" :key="step">{{ t(`desk.obs.${step}`) }}</li>
      </ol>
      <p class="hint">{{ t("desk.obs.without") }}</p>
    </DeskDialog>
  </footer>
</template>

<style scoped>
.bar {
  --control-height: 1.85rem;

  height: 2.5rem;
  margin: 0 calc(-1 * var(--gap));
  padding: 0 var(--gap);
  border-top: 1px solid var(--line);
  background: var(--panel);
}

.lamps {
  flex: none;
  gap: 0;
  margin-right: auto;
}

.label,
.help {
  flex: none;
}

.url {
  flex: 0 1 28rem;
}

.steps {
  padding-left: 1.4rem;
}

.steps ::marker {
  color: var(--gold);
  font-weight: 800;
}
</style>
