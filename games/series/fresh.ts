import type { Pack, Round } from "../../schemas/pack";
import { questionKey } from "../../schemas/questionKey";

/** Of a final, one question is played. */
function sizeOf({ kind, themes }: Round): number {
  const count = themes.flatMap(({ questions }) => questions.filter(Boolean)).length;
  return kind === "final" ? Math.min(1, count) : count;
}

export function countQuestions({ rounds }: Pick<Pack, "rounds">): number {
  return rounds.reduce((sum, round) => sum + sizeOf(round), 0);
}

const isBoard = ({ kind }: Round): boolean => kind === "board";

function freshIn(round: Round, spent: ReadonlySet<string>): Round {
  return {
    ...round,
    themes: round.themes
      .map((theme) => ({
        ...theme,
        questions: theme.questions.map((question) =>
          question && spent.has(questionKey(question)) ? null : question,
        ),
      }))
      .filter(({ questions }) => questions.some(Boolean)),
  };
}

/**
 * With a hole for each question that is `spent`, and without the themes and rounds which that leaves empty.
 * A final that has lost all its boards goes too, since nobody would have anything to bet.
 */
export function withoutSpent(pack: Pack, spent: ReadonlySet<string>): Pack {
  const rounds = pack.rounds.map((round) => freshIn(round, spent)).filter(({ themes }) => themes.length > 0);
  const hadBoards = pack.rounds.some((round) => isBoard(round) && sizeOf(round) > 0);
  return { ...pack, rounds: hadBoards && !rounds.some(isBoard) ? [] : rounds };
}

/** A board without its spent questions, and how many those were. */
interface Board {
  at: number;
  round: Round;
  gone: number;
}

function boardsLeft({ rounds }: Pack, spent: ReadonlySet<string>): Board[] {
  return rounds.flatMap((whole, at) => {
    const round = freshIn(whole, spent);
    return isBoard(round) && sizeOf(round) > 0 ? { at, round, gone: sizeOf(whole) - sizeOf(round) } : [];
  });
}

/** With less than half of it left, a board is only leftovers, and does not count as a round. */
const isRound = ({ round, gone }: Board): boolean => sizeOf(round) >= gone;

/** Leftovers are passed over while there are rounds enough, and are then played all together. */
function nextBoards(pack: Pack, spent: ReadonlySet<string>, count: number | null): Board[] {
  const boards = boardsLeft(pack, spent);
  const rounds = boards.filter(isRound);
  return count !== null && rounds.length >= count ? rounds.slice(0, count) : boards;
}

/** How many questions earlier games have taken from the boards of the next, which has `count` of them. */
export function countGone(pack: Pack, spent: ReadonlySet<string>, count: number | null): number {
  return nextBoards(pack, spent, count).reduce((sum, { gone }) => sum + gone, 0);
}

/** What the next game plays: `count` boards, and the final that comes after them. Null takes all. */
export function nextPack(pack: Pack, spent: ReadonlySet<string>, count: number | null): Pack {
  const fresh = withoutSpent(pack, spent);
  if (count === null || fresh.rounds.length === 0) return fresh;
  const boards = nextBoards(pack, spent, count);
  const finals = pack.rounds
    .map((round, at) => ({ at, round: freshIn(round, spent) }))
    .filter(({ round }) => !isBoard(round) && sizeOf(round) > 0);
  const final = finals.find(({ at }) => at > (boards.at(-1)?.at ?? -1)) ?? finals[0];
  return { ...pack, rounds: (final ? [...boards, final] : boards).map(({ round }) => round) };
}

/** How many games of `count` boards it can fill. */
export function gamesIn(pack: Pack, spent: ReadonlySet<string>, count: number | null): number {
  const rounds = boardsLeft(pack, spent).filter(isRound).length;
  return count === null ? Math.min(1, rounds) : Math.floor(rounds / count);
}
