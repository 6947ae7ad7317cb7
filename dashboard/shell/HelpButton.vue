<script setup lang="ts">
import { CircleQuestionMark } from "@lucide/vue";
import { useI18n } from "vue-i18n";
import DeskButton from "../kit/DeskButton.vue";

const { t, locale } = useI18n();

/** A screen within a page may name a part of the manual too, and the innermost counts. */
function openManual(): void {
  const screen = [...document.querySelectorAll<HTMLElement>("[data-manual]")].at(-1);
  const [chapter, anchor] = (screen?.dataset.manual ?? "trouble").split("#");
  window.open(`manual/${locale.value}/${chapter}.html${anchor ? `#${anchor}` : ""}`, "tablo-manual");
}
</script>

<template>
  <DeskButton
    tone="quiet"
    :icon="CircleQuestionMark"
    :label="t('desk.help')"
    hotkey="F1"
    data-testid="help"
    @click="openManual"
  />
</template>
