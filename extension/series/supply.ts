import { setImmediate as yieldToShow } from "node:timers/promises";
import { countGone, countQuestions, gamesIn, nextPack, withoutSpent } from "../../games/series/fresh";
import { refuse } from "../../games/series/refusals";
import type { Standing } from "../../games/series/standing";
import { shapeOf } from "../../games/series/view";
import type { Pack } from "../../schemas/pack";
import type { Supply } from "../../schemas/series";
import { sendRefusal } from "../api/refusals";
import { sendJson, type Route } from "../api/route";
import type { SeriesBook } from "./book";

export interface Packs {
  ids(): string[];
  pack(id: string): Pack | undefined;
}

/** Where repeats are allowed, the games of a stage can share their questions. */
function gamesNeeded(standing: Standing): number | null {
  const { series, fixtures } = standing;
  if (series.format === "league") return null;
  const left = shapeOf(standing).map(
    ({ length }, stage) =>
      length - fixtures.filter((one) => one.stage === stage && one.heat.game !== undefined).length,
  );
  return left.reduce((sum, games) => sum + (series.repeats ? Math.min(1, games) : games), 0);
}

export function supplyRoute(book: SeriesBook, packs: Packs): Route {
  return {
    method: "GET",
    path: "/series/supply",
    query: ["final"],
    summary: "How far each pack's fresh questions go for the open series; with ?final=false, without finals",
    async handle({ query, response }) {
      const { standing } = book.now;
      if (!standing) return sendRefusal(response, refuse("series.none"));
      const { rounds } = standing.series;
      const spent = book.spentFor(
        standing,
        standing.next ?? { stage: standing.stages.length, heat: { entrants: [] } },
      );
      const supply: Supply = { needed: gamesNeeded(standing), packs: [] };
      for (const id of packs.ids()) {
        // A press must not wait for a whole library.
        await yieldToShow();
        const whole = packs.pack(id);
        if (!whole) continue;
        const inPlay = whole.rounds.filter(({ kind }) => kind === "board" || query.get("final") !== "false");
        const pack = { ...whole, rounds: inPlay };
        supply.packs.push({
          id,
          fresh: countQuestions(withoutSpent(pack, spent)),
          next: countQuestions(nextPack(pack, spent, rounds)),
          gone: countGone(pack, spent, rounds),
          games: gamesIn(pack, spent, rounds),
        });
      }
      sendJson(response, 200, supply);
    },
  };
}
