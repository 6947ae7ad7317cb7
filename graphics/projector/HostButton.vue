<script setup lang="ts">
import { useI18n } from "vue-i18n";
import { useStage } from "../stage/context";

defineProps<{ action: string; main?: boolean }>();

const { t } = useI18n();
const { host } = useStage();
</script>

<template>
  <button type="button" :class="main ? 'plate' : 'tile'" @click="host?.act(action)">
    <slot />
    <kbd aria-hidden="true">{{ host?.keyOf(action)?.replace("Space", t("air.projector.space")) }}</kbd>
  </button>
</template>

<style scoped>
kbd {
  margin-left: 10px;
  padding: 0 7px;
  border: 1px solid;
  border-radius: 5px;
  font: inherit;
  font-size: 18px;
  opacity: 0.8;
}
</style>
