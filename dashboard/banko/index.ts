import { Dices } from "@lucide/vue";
import { prizeKindSchema } from "../../schemas/banko";
import type { DeskGame } from "../kit/game";
import BankoPage from "./BankoPage.vue";
import { bankoKeys } from "./keys";

export const bankoDesk: DeskGame = {
  words: {
    en: { title: "Banko", kind: "Banko", rehearse: "Rehearse Banko", layOut: "Lay out for Banko" },
    ru: { title: "Банко", kind: "Банко", rehearse: "Репетиция «Банко»", layOut: "Разложить для «Банко»" },
  },
  icon: Dices,
  page: BankoPage,
  manual: "banko",
  keys: bankoKeys,
  prizes: Object.fromEntries(prizeKindSchema.options.map((kind) => [kind, `airBanko.prize.${kind}`])),
  cardIcons: { "rules-banko": Dices },
};
