import type { BankoView } from "../../schemas/banko";
import type { Phrase } from "../../schemas/phrase";

export const cardTitles = {
  "rules-banko": { en: "Rules of Banko or Bunco", ru: "Правила Банко" },
  standings: { en: "The table of wins", ru: "Таблица побед" },
  seats: { en: "Who sits where", ru: "Кто где сидит" },
};

export function cardPages({ phase, tables }: BankoView, card: string): Phrase[] | boolean {
  switch (card) {
    case "players":
      return tables.map((_, table) => ({
        en: `Introduce table ${table + 1}`,
        ru: `Представить стол ${table + 1}`,
      }));
    case "rules-banko":
      return [
        { en: "Show what a throw scores", ru: "Показать, что даёт бросок" },
        { en: "Show how a round ends", ru: "Показать конец раунда" },
      ];
    default:
      return card === "results" && phase === "over";
  }
}
