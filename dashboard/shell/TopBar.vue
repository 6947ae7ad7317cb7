<script setup lang="ts">
import { Eye, EyeOff, Keyboard, Languages } from "@lucide/vue";
import { ref } from "vue";
import { useI18n } from "vue-i18n";
import { useDesk } from "../kit/desk";
import DeskButton from "../kit/DeskButton.vue";
import HelpButton from "./HelpButton.vue";
import KeySheet from "./KeySheet.vue";
import { useDeskLanguage } from "./language";
import PageTabs from "./PageTabs.vue";
import PanicButton from "./PanicButton.vue";

const { t } = useI18n();
const { secretsHidden, page } = useDesk();
const language = useDeskLanguage();
const showsKeys = ref(false);
</script>

<template>
  <header class="bar row">
    <h1 class="unseen">Tablo</h1>
    <PageTabs class="grow" />
    <DeskButton
      :tone="secretsHidden ? 'warn' : 'quiet'"
      :icon="secretsHidden ? EyeOff : Eye"
      hotkey="KeyH"
      @click="secretsHidden = !secretsHidden"
    >
      {{ t(secretsHidden ? "desk.showAnswers" : "desk.hideAnswers") }}
    </DeskButton>
    <DeskButton
      tone="quiet"
      :icon="Keyboard"
      :label="t('desk.keys.title')"
      hotkey="KeyK"
      @click="showsKeys = true"
    />
    <HelpButton />
    <DeskButton
      tone="quiet"
      :icon="Languages"
      :label="t('desk.otherLanguage')"
      data-testid="desk-language"
      @click="language = language === 'ru' ? 'en' : 'ru'"
    >
      {{ language === "ru" ? "EN" : "RU" }}
    </DeskButton>
    <PanicButton />
    <KeySheet v-model="showsKeys" :page="page" />
  </header>
</template>

<style scoped>
.bar {
  gap: 0.3rem;
  height: 3.1rem;
  margin: 0 calc(-1 * var(--gap));
  padding: 0 var(--gap);
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}
</style>
