import { z } from "zod";
import { bankoFaces, FRAMED_SEATS } from "./bankoFaces";
import { bankoBeat } from "./bankoBeats";
import { gameName, SET_ROUNDS } from "./bankoClub";
import { plannedPrizeSchema, prizeIdSchema, prizeKindSchema, prizeListSchema } from "./bankoPrizes";
import { command, indexSchema, move, nameSchema } from "./common";
import type { GameSchemas, Rounds } from "./game";

export { prizeKindSchema, type PrizeKind } from "./bankoPrizes";

export const SEATS = 4;
export const MAX_TABLES = 50;
export const MAX_GHOSTS = 3;
export const MAX_ROUNDS = 48;
/** Table 0 is the head table, which races to `GOAL`. */
export const HEAD = 0;
export const GOAL = 21;
/** The most that can be typed as a score or a count of triples. Throws can carry either further. */
export const MAX_ENTERED = 999;

export function targetOf(round: number): number {
  return (round % 6) + 1;
}

/** How many of a new game's people sit at each table. Ghosts are dealt one to a table, from the last table up. */
export function tableSizes(people: number): number[] {
  const tables = Math.ceil(people / SEATS);
  const missing = tables * SEATS - people;
  return Array.from({ length: tables }, (_, table) => SEATS - Math.floor((missing + table) / tables));
}

const roundCount = z.int().min(1).max(MAX_ROUNDS);

export const bankoRulesSchema = z.object({
  /** What it is called. A `bunco` is counted in sets, plays up every table's Buncos, and has a club's prizes. */
  name: z.enum(["banko", "bunco"]).default("banko"),
  /** Target dice score one point a throw, or one a die. */
  hitPoints: z.enum(["throw", "die"]).default("throw"),
  /** Points for three of the target. At 21 it is the thrower's Bunco. */
  targetTriple: z.literal([5, 21]).default(5),
  /** The head table needs exactly 21, or at least 21. */
  ending: z.enum(["exact", "atLeast"]).default("exact"),
  headPartners: z.enum(["kept", "split"]).default("kept"),
  rounds: roundCount.default(8),
  /** Whether ghosts fill a room that starts short of a multiple of four. */
  ghosts: z.boolean().default(false),
});
export type BankoRules = z.infer<typeof bankoRulesSchema>;

export const CLASSIC_BUNCO = {
  hitPoints: "die",
  targetTriple: 21,
  ending: "atLeast",
  headPartners: "split",
} as const satisfies Partial<BankoRules>;

/** A club's night: four sets. */
export const CLUB_BUNCO = {
  ...CLASSIC_BUNCO,
  name: "bunco",
  rounds: 4 * SET_ROUNDS,
} as const satisfies Partial<BankoRules>;

/** An index into the view's `players`. It is a person's own for the whole game. */
const player = indexSchema;
const table = indexSchema;
/** Clockwise. Pair 0 is seats 0 and 2, pair 1 is seats 1 and 3. */
const seat = z.int().min(0).max(3);
const pair = z.literal([0, 1]);
export type Pair = z.infer<typeof pair>;
const count = z.int().min(0);
const scores = z.tuple([count, count]);
export type Scores = z.infer<typeof scores>;
const bySeat = z.array(count).length(SEATS);
const die = z.int().min(1).max(6);
const dice = z.tuple([die, die, die]);
export type Dice = z.infer<typeof dice>;

/** `hit` and `double` are one and two target dice, `bunco` is three of them, `triple` any other three alike. */
export const throwResultSchema = z.enum(["miss", "hit", "double", "triple", "bunco"]);
export type ThrowResult = z.infer<typeof throwResultSchema>;

/** Real dice entered throw by throw, dice thrown by the server, or paper with a result after the bell. */
export const scoringSchema = z.enum(["dice", "server", "paper"]);
export type Scoring = z.infer<typeof scoringSchema>;

/** A table's round on paper. `winner` alone will do; beside level `scores` it tells how the roll-off ended. */
const sheet = {
  scores: scores.optional(),
  winner: pair.optional(),
  /** How many each seat threw, Buncos included. A ghost's are credited to its partner. */
  triples: bySeat.optional(),
  buncos: bySeat.optional(),
};
const resultSchema = z.object({ ...sheet, /** The seat that has the bear. */ bear: seat.optional() });
export type TableResult = z.infer<typeof resultSchema>;

/** A new person's name, or the index of someone who already has a card. */
const entrant = z.union([nameSchema, player]);
export type Entrant = z.infer<typeof entrant>;

/** A command that names a `table` carries that table's `step`, and any other the game's. */
export const bankoCommands = [
  command("banko.start", {
    players: z.array(nameSchema).max(1000),
    seating: z.enum(["random", "listed"]).default("random"),
    scoring: scoringSchema.default("dice"),
    rules: bankoRulesSchema.prefault({}),
    /** Without it, the usual ones for the game's `name`. */
    prizes: prizeListSchema.optional(),
    onePrizeEach: z.boolean().optional(),
  }),
  move("banko.bell"),
  move("banko.roll", {
    table,
    dice: dice.optional(),
    result: throwResultSchema.optional(),
    late: z.boolean().optional(),
  })
    .refine((roll) => !(roll.dice && roll.result), "Give the dice or the result, not both")
    .describe("Without `dice` or `result` the server throws. `late` is from before the bell"),
  move("banko.setScore", { table, scores }),
  move("banko.setRoller", { table, seat }),
  move("banko.setBear", { player: player.nullable() }),
  /** After the bell, at any table. It replaces the table's earlier result; the same one changes nothing. */
  move("banko.result", { table, ...resultSchema.shape }).describe(
    "From paper, after the bell; replaces the table's earlier result",
  ),
  /** It counts for the thrower. */
  move("banko.callBunco", { table, seat }).describe(
    "A Bunco at a table on paper. At the head table it rings the bell",
  ),
  move("banko.setWinners", {
    winners: z
      .array(z.object({ table, winner: pair, step: z.int().optional() }))
      .max(MAX_TABLES)
      .refine((all) => new Set(all.map((one) => one.table)).size === all.length, "A table is named twice"),
    bear: player.nullable().optional(),
  }).describe("As one change, with the `bear`'s holder; each `step` is that table's"),
  move("banko.setScoring", { table: table.optional(), scoring: scoringSchema }).describe(
    "Without `table`, everywhere",
  ),
  move("banko.rotate"),

  /** Any two, of whom one may be without a seat. Cards go with people. */
  move("banko.swap", { players: z.tuple([player, player]) }).describe("Cards go with people"),
  /** `player` takes the seat of `ghost`. Someone who left comes back with their own index in both. */
  move("banko.join", { ghost: player, player: entrant }).describe("`player` takes the ghost's seat"),
  move("banko.leave", { player }).describe("Leaves a ghost with the same seat and card"),
  move("banko.addTable", { players: z.array(entrant).min(1).max(SEATS) }).describe(
    "A new last table, filled up with ghosts",
  ),
  /** Its people take the ghosts' seats at other tables, and the rest keep their cards without a seat. */
  move("banko.closeTable", { table }).describe("Its people take ghosts' seats elsewhere"),
  move("banko.rename", { player, name: nameSchema }),

  /** Changes a row of the host's `history`, and so the cards. What is left out stays. */
  move("banko.correctRound", { round: indexSchema, table, ...sheet }).describe(
    "Changes a row of the host's `history`",
  ),
  move("banko.setRounds", { rounds: roundCount }),
  /** Between rounds. After the bell it first punches the cards. */
  move("banko.finish").describe("Between rounds"),
  /** Replaces the list. Without `onePrizeEach`, that stays as it is. */
  move("banko.setPrizes", { prizes: prizeListSchema, onePrizeEach: z.boolean().optional() }).describe(
    "Replaces the list. A bare id keeps its name, picture and sponsor",
  ),
  move("banko.breakTie", { prize: prizeIdSchema, winner: player.optional() }).describe(
    "Also makes the draw. Without `winner` the server throws",
  ),
  move("banko.showPrize", { prize: prizeIdSchema.nullable() }).describe("Null shows them all"),
] as const;
export type BankoCommand = z.infer<(typeof bankoCommands)[number]>;

export const bankoPhaseSchema = z.enum(["seating", "playing", "roundOver", "over"]);
export type BankoPhase = z.infer<typeof bankoPhaseSchema>;

const tableSeatSchema = z.object({ table, seat });
export type TableSeat = z.infer<typeof tableSeatSchema>;

/** Its counts are of finished rounds; the tables have the current round's. */
const playerViewSchema = z.object({
  name: z.string(),
  /** A ghost from the start is named "Ghost 1" and so on; someone who left keeps their name. */
  ghost: z.boolean(),
  /** Null for someone without a seat. */
  place: tableSeatSchema.nullable(),
  wins: z.int(),
  losses: z.int(),
  triples: z.int(),
  buncos: z.int(),
  /** Time with the bear, counted between a round's two bells. */
  bearMs: z.number(),
  /** A row for each finished round: true is a punch, false a loss, null a round not played. */
  card: z.array(z.boolean().nullable()),
});
export type BankoPlayerView = z.infer<typeof playerViewSchema>;

const throwSchema = z.object({
  /** No other throw has it, and later throws have higher ones. */
  id: z.int(),
  seat,
  /** Who threw: at a ghost's seat, the partner. */
  player,
  /** Null if it was entered by its result. */
  dice: dice.nullable(),
  result: throwResultSchema,
  /** 0 for a miss, and for a throw that would have passed 21. */
  points: z.int(),
  byServer: z.boolean(),
});
export type Throw = z.infer<typeof throwSchema>;

const tableViewSchema = z.object({
  step: z.int(),
  seats: z.array(player).length(SEATS),
  scores,
  /** The seat with the dice. */
  roller: seat,
  /** The player who throws them: for a ghost, the partner. */
  thrower: player,
  /** Turns left in the roll-off, the current one included; 0 if there is none. */
  rollOff: z.int(),
  scoring: scoringSchema,
  status: z.enum(["seating", "playing", "awaitingResult", "rollOff", "decided"]),
  winner: pair.nullable(),
  lastThrow: throwSchema.nullable(),
  /** This round's, by seat. */
  triples: bySeat,
  buncos: bySeat,
  /** As it was submitted. If it has no scores, the table's `scores` are 0-0 and mean nothing. */
  result: resultSchema.nullable(),
  /** The tables at which its pairs play the next round. */
  winnersTo: table,
  losersTo: table,
  /** What the rules accept here now: `lateRoll` is `banko.roll` with `late`. */
  offers: z.array(z.enum(["roll", "lateRoll", "setScore", "setRoller", "result"])),
});
export type BankoTableView = z.infer<typeof tableViewSchema>;

const moveSchema = z.object({ player, from: tableSeatSchema, to: tableSeatSchema, won: z.boolean() });
export type SeatMove = z.infer<typeof moveSchema>;

const playedTableSchema = z.object({
  seats: z.array(player).length(SEATS),
  /** Null if only the winners are known. */
  scores: scores.nullable(),
  winner: pair,
  triples: bySeat,
  buncos: bySeat,
});
export type PlayedTable = z.infer<typeof playedTableSchema>;

const pastTableSchema = playedTableSchema.extend({
  /** The seats that had a ghost in that round. */
  ghosts: z.array(seat),
});
export type PastTable = z.infer<typeof pastTableSchema>;

const tieBreakSchema = z.object({
  among: z.array(player),
  /** All throw three dice, and those level at the top throw again. Empty if real dice were used. */
  throws: z.array(z.array(z.object({ player, dice }))),
  winner: player,
});
export type TieBreak = z.infer<typeof tieBreakSchema>;

const prizeSchema = plannedPrizeSchema.extend({
  kind: prizeKindSchema,
  /** Several share it. None if nobody has earned it, or the draw is not made yet. */
  winners: z.array(player),
  /** The winning count; null for the bear and the draw. */
  count: z.int().nullable(),
  tieBreak: tieBreakSchema.nullable(),
  /** Whether `banko.breakTie` is accepted for it now. */
  breakable: z.boolean(),
});
export type Prize = z.infer<typeof prizeSchema>;

export const bankoViewSchema = z.object({
  phase: bankoPhaseSchema,
  /** It changes with the phase and the seating, and not with a table's throws. */
  step: z.int(),
  round: indexSchema,
  target: die,
  rules: bankoRulesSchema,
  bear: player.nullable(),
  /** The bear's latest holders, oldest first, from whoever brought it into this round. */
  bearTrail: z.array(player),
  players: z.array(playerViewSchema),
  tables: z.array(tableViewSchema),
  /** What ended the round, from the bell until the next seating. */
  bell: z.enum(["goal", "hand"]).nullable(),
  /** The tables that hold up the rotation. Each one's `status` says why. */
  waitingFor: z.array(table),
  /** Whether `banko.rotate` will end the game. */
  lastRound: z.boolean(),
  /** Everyone's coming move, once every table is decided and another round follows. */
  moves: z.array(moveSchema).nullable(),
  /** During `seating`: from the last round's seats to the present ones. */
  lastMoves: z.array(moveSchema).nullable(),
  /** By wins, without ghosts. Equal wins share a `place`, which counts from 1: 1, 1, 3. */
  standings: z.array(z.object({ player, place: z.int() })),
  /** As they stand now; final once `over`. */
  prizes: z.array(prizeSchema),
  /** Whether whoever has a greater prize is passed over for a lesser one. */
  onePrizeEach: z.boolean(),
  /** Once `over`: the id of the prize that is on air by itself, or null while all are. */
  prizeOnShow: prizeIdSchema.nullable(),
  /** Those that are yet to have their turn, in order. */
  prizesToCome: z.array(prizeIdSchema),
  /** Finished rounds, each a list of tables. Only the host is sent it. */
  history: z.array(z.array(pastTableSchema)).nullable(),
  offers: z.object({
    /** The types of the commands that have a use now. Those of one table are in its own `offers`. */
    commands: z.array(z.string()),
    /** The results that these rules tell apart, and so the buttons that a scorer needs. */
    results: z.array(throwResultSchema),
    /** The least that `banko.setRounds` takes. */
    minRounds: z.int(),
  }),
});
export type BankoView = z.infer<typeof bankoViewSchema>;

export const BANKO_CAMERAS = FRAMED_SEATS.length;

export const bankoSchemas = {
  commands: bankoCommands,
  view: bankoViewSchema,
  cards: ["rules-banko"] as const,
  lists: ["standings", "seats"] as const,
  beat: bankoBeat,
  bed: ({ phase }: BankoView) => (phase === "playing" ? "play" : phase === "over" ? "winner" : undefined),
  rounds: ({ rules, round, phase }: BankoView): Rounds => ({
    names: Array.from({ length: rules.rounds }, () => ""),
    now: round,
    isUntouched: phase === "seating",
  }),
  roundsInTurn: true,
  title: ({ rules }: BankoView) => gameName(rules),
  faces: bankoFaces,
  pictures: ({ prizes }: BankoView) => prizes.flatMap(({ picture }) => picture ?? []),
  theme: (): "party" => "party",
} satisfies GameSchemas<BankoView>;
