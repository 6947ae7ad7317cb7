import {
  HEAD,
  type BankoPlayerView,
  type BankoTableView,
  type BankoView,
  type Pair,
  type ThrowResult,
} from "../../schemas/banko";
import { isThrowing } from "../../schemas/bankoFaces";
import { hasScores } from "../../schemas/bankoScores";

/** What draws one table. A throw at another table leaves every field as it was. */
export interface TableProps {
  index: number;
  table: BankoTableView;
  /** By seat. */
  people: (BankoPlayerView | undefined)[];
  target: number;
  /** The bear's holder, if they sit here. */
  bear: number | null;
  /** Whether people change tables after this round. */
  moving: boolean;
  /** The results that a click can enter on a projector; null where tables take no clicks. */
  results: ThrowResult[] | null;
}

export function tableProps(game: BankoView, index: number, clicks: boolean): TableProps {
  const table = game.tables[index];
  if (!table) throw new Error(`There is no table ${index + 1}.`);
  return {
    index,
    table,
    people: table.seats.map((player) => game.players[player]),
    target: game.target,
    bear: game.bear !== null && table.seats.includes(game.bear) ? game.bear : null,
    moving: !game.lastRound && game.tables.length > 1,
    results: clicks ? game.offers.results : null,
  };
}

const SHORT_NAME = 22;

/** A longer name needs two lines, and so a card twice as wide. */
export function hasLongNames({ players }: BankoView): boolean {
  return players.some(({ name, place }) => place && name.length > SHORT_NAME);
}

/** While the head table scores on paper there is no race to show, whatever the other tables do. */
export function isOnPaper({ phase, tables }: BankoView): boolean {
  return (phase === "playing" || phase === "roundOver") && tables[HEAD]?.scoring === "paper";
}

/** What draws one pair. A throw that scores it nothing leaves every field as it was. */
export interface PairProps {
  pair: Pair;
  first: BankoPlayerView | undefined;
  second: BankoPlayerView | undefined;
  throwing: boolean;
  /** Which of the two has the bear, or -1. */
  holder: number;
  /** Null on a table that keeps no points. */
  score: number | null;
  won: boolean;
}

export function pairProps({ table, people, bear }: TableProps, pair: Pair): PairProps {
  const seats = [pair, pair + 2];
  const [first, second] = seats.map((seat) => people[seat]);
  return {
    pair,
    first,
    second,
    throwing: isThrowing(table),
    holder: seats.findIndex((seat) => table.seats[seat] === bear),
    score: hasScores(table) ? table.scores[pair] : null,
    won: table.winner === pair,
  };
}

/** What draws the header, which a throw leaves as it was too. */
export interface RoundFacts {
  phase: BankoView["phase"];
  round: number;
  target: number;
  rules: BankoView["rules"];
  waitingFor: number[];
  lastMoves: BankoView["lastMoves"];
}

export function roundFacts({ phase, round, target, rules, waitingFor, lastMoves }: BankoView): RoundFacts {
  return { phase, round, target, rules, waitingFor, lastMoves };
}
