<script setup lang="ts">
import { onUnmounted } from "vue";
import { useI18n } from "vue-i18n";
import { STRAPS_BUNDLE } from "../../schemas/protocol";
import DeskCard from "../kit/DeskCard.vue";
import { innerWindow } from "../kit/windows";

const { t, locale } = useI18n();

function listenInside({ target }: Event): void {
  innerWindow.value = (target as HTMLIFrameElement).contentWindow;
}
onUnmounted(() => (innerWindow.value = null));
</script>

<template>
  <DeskCard class="grow" :title="t('desk.straps')">
    <iframe
      :key="locale"
      class="grow"
      :title="t('desk.straps')"
      :src="`/bundles/${STRAPS_BUNDLE}/dashboard/panel.html?standalone=true&language=${locale}`"
      data-testid="straps"
      @load="listenInside"
    />
  </DeskCard>
</template>

<style scoped>
iframe {
  width: min(100%, 48rem);
  border: 0;
}
</style>
