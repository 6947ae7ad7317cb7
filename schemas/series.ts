import { z } from "zod";
import { command, indexSchema, MAX_SEATS, membersSchema, nameSchema } from "./common";
import { mediaNameSchema } from "./pack";
import { seriesFormatSchema, type SeriesFormat } from "./seriesView";

export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS = 81;
export const MIN_SEATS = 2;
export const MAX_SERIES_TITLE = 120;
export const MAX_ROUNDS_IN_GAME = 50;
export const MAX_PLACE_POINTS = 1000;

const titleSchema = z.string().trim().max(MAX_SERIES_TITLE);

const optionsSchema = z.object({
  /** How many boards a game takes; null for all that are left. A final is up to the game's rules. */
  rounds: z.int().min(1).max(MAX_ROUNDS_IN_GAME).nullable(),
  /** Whether games of one stage that share no player may ask the same questions. */
  repeats: z.boolean(),
  /** What a league gives for each place, from the first. */
  points: z.array(z.number().min(0).max(MAX_PLACE_POINTS)).max(MAX_SEATS),
});
export type SeriesOptions = z.infer<typeof optionsSchema>;

export const DEFAULT_SERIES_OPTIONS: SeriesOptions = { rounds: null, repeats: false, points: [3, 2, 1] };

/** An index into the public view's `games`. */
const game = indexSchema;

export const seriesCommands = [
  command(
    "series.start",
    {
      title: titleSchema,
      format: seriesFormatSchema,
      entrants: z.array(nameSchema).min(MIN_ENTRANTS).max(MAX_ENTRANTS),
      /** In the order of `entrants`. */
      rosters: z.array(membersSchema).max(MAX_ENTRANTS).optional(),
      seats: z.int().min(MIN_SEATS).max(MAX_SEATS),
      advance: z.int().min(1).default(1),
      ...optionsSchema.partial().shape,
    },
    "moment",
  ).describe("Keeps the one that was open"),
  command(
    "series.play",
    {
      pack: z.string(),
      /** As the game's own start takes them. */
      rules: z.record(z.string(), z.unknown()).optional(),
      /** A knockout's game, to play it out of turn. */
      game: game.optional(),
      /** Who plays a league's game; otherwise those who have played least. */
      players: z.array(nameSchema).min(MIN_SEATS).max(MAX_SEATS).optional(),
    },
    "everything",
  ).describe(
    "Starts the next game, a knockout's `game` (an index into `games`), or a league's with these `players`",
  ),
  command("series.set", { title: titleSchema.optional(), ...optionsSchema.partial().shape }),
  command("series.lots", { on: z.boolean().default(true) }, "moment").describe(
    "Draws the stage by lot, or with `on: false` by seeding",
  ),
  command("series.swap", { names: z.tuple([nameSchema, nameSchema]) }, "moment"),
  /** Gives the stage's empty seats to these, or to the best of the rest. An empty list takes them back. */
  command("series.fill", { names: z.array(nameSchema).max(MAX_ENTRANTS).optional() }, "moment").describe(
    "Fills empty seats with these, or the best of the rest",
  ),
  /** A newcomer, or somebody who had left. */
  command("series.join", { name: nameSchema, members: membersSchema.optional() }, "moment"),
  /** `heir` takes their seat: somebody who is out, or a newcomer. */
  command("series.leave", { name: nameSchema, heir: nameSchema.optional() }, "moment").describe(
    "`heir` takes the seat",
  ),
  command("series.edit", {
    name: nameSchema,
    rename: nameSchema.optional(),
    members: membersSchema.optional(),
    photo: mediaNameSchema.nullable().optional(),
  }),
  /** Takes a game out of the series, to be played afresh. It stays in History, and its questions stay asked. */
  command("series.annul", { game }, "everything").describe("Takes a game out, to be played afresh"),
  command("series.keep", { game }, "moment").describe("Keeps those who went on from a corrected game"),
  /** Ends a league, or with `on: false` takes it up again. */
  command("series.finish", { on: z.boolean().default(true) }).describe("Ends a league"),
  command("series.open", { series: z.int().nullable() }, "moment").describe("Null puts the open one away"),
  command("series.delete", { series: z.int() }).describe("Its games stay in History"),
] as const;
export type SeriesCommand = z.infer<(typeof seriesCommands)[number]>;

/** Why the next game cannot start. `game` is an index into the public view's `games`. */
export type Obstacle =
  | { kind: "unfinished"; game: number }
  | { kind: "tie"; game: number; names: string[] }
  | { kind: "over" }
  | { kind: "tooFew" };

/** A correction has changed who should have gone on from `game`, after the later game began. */
export interface Dispute {
  game: number;
  went: string;
  should: string;
}

/** What the host alone needs of the open series. */
export interface SeriesPlan extends SeriesOptions {
  seats: number;
  advance: number;
  /** In order of seeding. */
  entrants: { name: string; members: string[] }[];
  /** Each game's id in History, once it has been started. */
  records: (number | null)[];
  /** The index of the one that the desk has open. */
  live: number | null;
  obstacle: Obstacle | null;
  /** Who plays next, unless there is an obstacle. */
  next: string[];
  disputes: Dispute[];
  /** A knockout's latest stage. It can be dealt afresh only while it `isOpen`, before its first game. */
  draw: {
    stage: number;
    isOpen: boolean;
    byLot: boolean;
    /** They have nobody to play, and go on. */
    byes: string[];
    /** Seats that are for the best of the rest, and who has been given them. */
    spareSeats: number;
    wildcards: string[];
    /** Those who went out in the stage before, best first. */
    rest: string[];
  } | null;
}

export interface SeriesStatus {
  /** Newest first. */
  all: { id: number; title: string; format: SeriesFormat; startedAt: number }[];
  open: SeriesPlan | null;
}

/** How far the library's questions go for the open series. */
export interface Supply {
  /** How many more games need questions of their own. Null in a league, which has no end. */
  needed: number | null;
  packs: {
    id: string;
    /** Questions that the next game's players have not been asked, and how many of them it would take. */
    fresh: number;
    next: number;
    /** Those that its boards have lost to earlier games. */
    gone: number;
    /** Games that it can still fill. */
    games: number;
  }[];
}
