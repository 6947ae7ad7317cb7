<script setup lang="ts">
import { HEAD, type BankoView } from "../../../schemas/banko";
import { SOURCES } from "../../../schemas/sources";
import VideoWall from "../../stage/VideoWall.vue";
import { boxWithin } from "../../stage/wall";
import HeadTable from "../HeadTable.vue";
import { tableProps } from "../tables";

/** The scores of Банко are the head table's. */
defineProps<{ game: BankoView }>();
</script>

<template>
  <VideoWall v-if="game.phase !== 'over'" :box="boxWithin(SOURCES.scores)">
    <HeadTable class="head" v-bind="tableProps(game, HEAD, false)" :moving="false" :alone="false" />
  </VideoWall>
</template>

<style scoped>
.head {
  position: absolute;
  inset: 16px 20px 10px;
}
</style>
