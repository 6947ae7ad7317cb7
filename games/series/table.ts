import type { SeriesRow } from "../../schemas/seriesView";
import { byResult, finishersOf, seatedFor, type Finisher } from "./knockout";
import { pointsFor } from "./league";
import type { Standing } from "./standing";
import { ranked, resultOf } from "./state";

type Row = Omit<SeriesRow, "place">;

/** A third of a point, three times, is one point. */
const exact = (points: number): number => Math.round(points * 1e6) / 1e6;

function totalsOf(
  { series, results, fixtures }: Standing,
  entrant: number,
): Pick<Row, "games" | "wins" | "score" | "points"> {
  const own = fixtures.flatMap(({ heat }) => {
    const all = resultOf(heat, results);
    const result = all?.[heat.entrants.indexOf(entrant)];
    return all && result ? { ...result, points: pointsFor(series, all, result.place) } : [];
  });
  const sum = (part: "score" | "points"): number => own.reduce((total, game) => total + game[part], 0);
  return {
    games: own.length,
    wins: own.filter(({ place }) => place === 1).length,
    score: sum("score"),
    points: series.format === "league" ? exact(sum("points")) : 0,
  };
}

/** The furthest that they got. One who left before their first game is in no stage. */
function reachOf(
  { stages, verdicts, results }: Standing,
  entrant: number,
): Finisher & { stage: number; isIn: boolean } {
  const stage = stages.findLastIndex(({ heats }) => heats.some(({ entrants }) => entrants.includes(entrant)));
  const heats = stages[stage]?.heats ?? [];
  const index = heats.findIndex(({ entrants }) => entrants.includes(entrant));
  const heat = heats[index];
  const { result = null } = (heat && finishersOf(heat, results).find((one) => one.entrant === entrant)) ?? {};
  const { through = [], tied = [] } = verdicts[stage]?.[index] ?? {};
  const isUndecided = through === null && (!result || tied.includes(entrant) || isAbove(result.place));
  const isIn = stage === stages.length - 1 && (isUndecided || !!through?.includes(entrant));
  return { entrant, result, stage, isIn };

  function isAbove(place: number): boolean {
    const finishers = heat ? finishersOf(heat, results) : [];
    return finishers.some((one) => tied.includes(one.entrant) && place < (one.result?.place ?? 0));
  }
}

export function tableOf(standing: Standing): SeriesRow[] {
  const { series } = standing;
  const isLeague = series.format === "league";
  // An heir may hold a seat in a stage that is not drawn yet.
  const heirs = series.entrants.map(({ hasLeft }, entrant) =>
    hasLeft && reachOf(standing, entrant).isIn ? seatedFor(series, entrant) : undefined,
  );
  const rows = series.entrants.map(({ name, photo, hasLeft }, entrant) => {
    const reach = reachOf(standing, entrant);
    const state = hasLeft ? "left" : isLeague || reach.isIn || heirs.includes(entrant) ? "in" : "out";
    const row: Row = {
      name,
      photo,
      ...totalsOf(standing, entrant),
      stage: Math.max(0, reach.stage),
      standing: state,
    };
    return { row, reach };
  });
  const table = ranked(rows, ({ row: one, reach }, { row: other, reach: otherReach }) => {
    if (isLeague) return other.points - one.points || other.wins - one.wins || other.score - one.score;
    const further = otherReach.stage - reach.stage || Number(otherReach.isIn) - Number(reach.isIn);
    // While a stage is being played, those who are through stand above those who have yet to play.
    const through = reach.isIn ? Number(!!otherReach.result) - Number(!!reach.result) : 0;
    return further || through || byResult(reach, otherReach);
  });
  return table.map(({ row, place }) => ({ ...row, place }));
}
