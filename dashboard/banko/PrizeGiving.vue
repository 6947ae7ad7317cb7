<script setup lang="ts">
import { Dices, Tv } from "@lucide/vue";
import { reactive, useTemplateRef, watch } from "vue";
import { useI18n } from "vue-i18n";
import type { Prize } from "../../schemas/banko";
import type { PrizeId } from "../../schemas/bankoPrizes";
import { usePrizeWords } from "../../ui/banko/prizeWords";
import DeskButton from "../kit/DeskButton.vue";
import DeskCard from "../kit/DeskCard.vue";
import DeskSelect from "../kit/DeskSelect.vue";
import { useBanko } from "./controls";
import PlayerCards from "./PlayerCards.vue";

const SERVER = -1;
const { t } = useI18n();
const { banko, nameOf, send } = useBanko();
const { reasonOf } = usePrizeWords("deskBankoForms.prizes");
const list = useTemplateRef("list");
/** Who won with real dice, by prize. */
const named = reactive<Partial<Record<PrizeId, number>>>({});

function whyUnwon({ breakable }: Prize): string {
  const reason = breakable ? "notDrawn" : banko.value.onePrizeEach ? "nobodyLeft" : "unearned";
  return t(`deskBankoForms.prizes.${reason}`);
}

function candidates({ kind, winners }: Prize): { value: number; label: string }[] {
  const { standings, prizes, onePrizeEach } = banko.value;
  const served = onePrizeEach ? prizes.flatMap((prize) => prize.winners) : [];
  const inHat = standings.map(({ player }) => player).filter((player) => !served.includes(player));
  const among = kind === "draw" ? inHat : winners;
  return [
    { value: SERVER, label: t("deskBankoForms.prizes.byServer") },
    ...among.map((value) => ({ value, label: t("deskBankoForms.prizes.by", { name: nameOf(value) }) })),
  ];
}

function breakTie(prize: PrizeId): void {
  const winner = named[prize] === SERVER ? undefined : named[prize];
  void send({ type: "banko.breakTie", prize, winner });
}

watch(
  [() => banko.value.prizeOnShow, list],
  () => list.value?.querySelector(".shown")?.scrollIntoView({ block: "nearest" }),
  { flush: "post" },
);
</script>

<template>
  <div class="giving grow">
    <ul ref="list" class="prizes stack" tabindex="0" :aria-label="t('deskBankoForms.prizes.title')">
      <li
        v-for="prize in banko.prizes"
        :key="prize.id"
        class="stack"
        :class="{ shown: prize.id === banko.prizeOnShow }"
        :data-testid="`prize-${prize.id}`"
      >
        <div class="row">
          <h3 class="caption grow">
            {{ prize.name && `${prize.name} · ` }}{{ reasonOf(prize.id)
            }}{{ prize.count ? `: ${prize.count}` : "" }}
          </h3>
          <span v-if="prize.id === banko.prizeOnShow" class="tally caption">{{ t("desk.onAir") }}</span>
          <DeskButton
            v-else
            tone="quiet"
            :icon="Tv"
            @click="send({ type: 'banko.showPrize', prize: prize.id })"
          >
            {{ t("deskBankoForms.prizes.show") }}
          </DeskButton>
        </div>
        <p v-if="prize.winners.length > 0" class="winners" :class="{ shared: prize.winners.length > 1 }">
          {{ prize.winners.map(nameOf).join(" · ") }}
        </p>
        <p v-else>{{ whyUnwon(prize) }}</p>
        <p v-if="prize.tieBreak && prize.kind !== 'draw'" class="how few-lines">
          {{ t("deskBankoForms.prizes.among", { names: prize.tieBreak.among.map(nameOf).join(", ") }) }}
        </p>
        <div v-if="prize.breakable" class="row">
          <DeskButton class="throw" tone="primary" :icon="Dices" @click="breakTie(prize.id)">
            {{ t(`deskBankoForms.prizes.${prize.kind === "draw" ? "makeDraw" : "breakTie"}`) }}
          </DeskButton>
          <DeskSelect
            :model-value="named[prize.id] ?? SERVER"
            :options="candidates(prize)"
            :aria-label="t('deskBankoForms.prizes.decider')"
            @update:model-value="named[prize.id] = $event"
          />
        </div>
      </li>
    </ul>
    <DeskCard :title="t('deskBankoForms.cards.title')"><PlayerCards /></DeskCard>
  </div>
</template>

<style scoped>
.giving {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.45fr);
  gap: var(--gap);
}

.prizes {
  overflow-y: auto;
  scrollbar-width: thin;
}

li {
  flex: 1 0 auto;
  gap: 0.4rem;
  justify-content: center;
  padding: 0.7rem 1rem;
  border: 1px solid #2c6b52;
  border-radius: var(--radius);
  background: linear-gradient(160deg, #12503a, #0b2b21);
}

li.shown {
  border-color: var(--tally);
}

span.tally {
  padding: 0.15rem 0.55rem;
  border-radius: 0.3rem;
  background: var(--tally);
  color: #fff;
}

h3.caption,
.how {
  color: #bfe0d1;
}

.winners {
  color: var(--gold);
  font: 600 1.5rem/1.25 var(--font-display);
  overflow-wrap: anywhere;
}

.shared {
  font: 800 1.1rem/1.3 var(--font-text);
}

.throw {
  flex: none;
}
</style>
