<script setup lang="ts">
import { computed, provide, watchEffect } from "vue";
import { useI18n } from "vue-i18n";
import { coversGame, isCard } from "../../schemas/cards";
import type { Layout } from "../../schemas/settings";
import { SOURCES, stageSize, type Part } from "../../schemas/sources";
import type { DeskLink } from "../../ui/deskLink";
import { provideBranding } from "../../ui/look/branding";
import MediaPreload from "../../ui/media/MediaPreload.vue";
import { provideMedia } from "../../ui/media/player";
import { cardBox } from "../cards/places";
import ShowCard from "../cards/ShowCard.vue";
import type { Feed } from "../feed/feed";
import FullScreenHint from "../projector/FullScreenHint.vue";
import { createHost } from "../projector/host";
import HostButton from "../projector/HostButton.vue";
import ProjectorBar from "../projector/ProjectorBar.vue";
import { STAGE, type ThemeName } from "./context";
import ScaledStage from "./ScaledStage.vue";
import TitleCard from "./TitleCard.vue";
import { useOnAir } from "./useOnAir";
import VideoWall from "./VideoWall.vue";
import { bandBox, LOWEST_BAND } from "./wall";

/** The root of the programme and, with a `part`, of each separate source. */
const { feed, desk, part, fixedLayout } = defineProps<{
  feed: Feed;
  desk?: DeskLink;
  forRoom: boolean;
  part?: Part;
  fixedLayout?: Layout;
}>();
const { t, locale } = useI18n();

const look = computed(() => feed.view.value?.look);
const onAir = useOnAir(feed.view);
const phase = computed(() => (onAir.value && !onAir.value.titled ? onAir.value.game.phase : "title"));
const panic = computed(() => feed.view.value?.panic);
const preload = computed(() => feed.view.value?.quiz?.question?.preload);
const theme = computed((): ThemeName => {
  if (look.value && look.value.theme !== "auto") return look.value.theme;
  return onAir.value?.graphics.theme(onAir.value.game) ?? "studio";
});
const layout = computed(() => fixedLayout ?? look.value?.layout ?? "full");
const drawsMedia = computed(() => !part || part === "question");
const screen = computed(() => feed.view.value?.screen ?? "game");
const host = desk && createHost(desk, () => onAir.value?.game.step);

provide(STAGE, { theme, layout, screen, now: feed.now, host });
const { tokens } = provideBranding(() => look.value, feed.mediaUrl);
provideMedia({
  url: feed.mediaUrl,
  now: feed.now,
  volume: () => (feed.heard.value && !panic.value ? (look.value?.mediaVolume ?? 0) / 100 : 0),
});
watchEffect(() => {
  if (look.value) document.documentElement.lang = locale.value = look.value.language;
});
</script>

<template>
  <ScaledStage
    :theme="theme"
    :style="tokens"
    :size="part ? SOURCES[part] : stageSize(layout)"
    :data-layout="part ? undefined : layout"
    :opaque="forRoom"
    :data-panic="panic || undefined"
    :class="{ hosting: host?.pointing.value, 'no-cursor': host && !host.pointing.value, watching: !host }"
    :data-phase="phase"
  >
    <template v-if="part">
      <template v-if="onAir && !onAir.titled">
        <component :is="onAir.graphics.parts[part]" v-if="onAir.graphics.parts[part]" :game="onAir.game" />
        <component
          :is="onAir.graphics.clips"
          v-if="onAir.graphics.clips && !drawsMedia && feed.heard.value"
          :game="onAir.game"
        />
      </template>
    </template>
    <VideoWall v-else-if="isCard(screen) && feed.view.value" :box="cardBox(layout, feed.view.value)">
      <ShowCard :view="feed.view.value" />
    </VideoWall>
    <component
      :is="onAir.graphics.scene"
      v-else-if="onAir"
      :game="onAir.game"
      :title-card="onAir.titled ? look?.title : null"
    />
    <VideoWall v-else :box="layout === 'overlay' ? bandBox(LOWEST_BAND) : undefined">
      <TitleCard :title="look?.title || t('air.soon')" :caption="look?.title ? t('air.soon') : ''" />
    </VideoWall>
    <MediaPreload v-if="drawsMedia || feed.heard.value" :names="preload" />
    <ProjectorBar v-if="host" :host="host">
      <component
        :is="onAir.graphics.controls"
        v-if="onAir && !onAir.titled"
        :game="onAir.game"
        :host="host"
      />
      <HostButton v-else-if="coversGame(screen)" action="next" main>{{ t("airCards.next") }}</HostButton>
    </ProjectorBar>
    <FullScreenHint v-else-if="forRoom" />
  </ScaledStage>
</template>

<style scoped>
.no-cursor,
:fullscreen .watching {
  cursor: none;
}
</style>
