import { z } from "zod";
import { clockSchema, command, indexSchema, MAX_SEATS, membersSchema, move, nameSchema } from "./common";
import type { GameSchemas, Rounds } from "./game";
import {
  MAX_PRICE,
  catSchema,
  contentItemSchema,
  mediaNameSchema,
  packSchema,
  questionKindSchema,
  roundSchema,
} from "./pack";
import { MAX_ANSWER_LENGTH } from "./plain";
import { quizFaces } from "./quizFaces";
import { quizBed } from "./quizBed";
import { quizBeat } from "./quizBeats";
import { choicesSchema, shownQuestionSchema } from "./shownQuestion";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = MAX_SEATS;

const seat = indexSchema;

export const quizRulesSchema = z.object({
  /** 0 turns a clock or the lock off. */
  buzzSeconds: z.number().min(0).max(3600).default(5),
  answerSeconds: z.number().min(0).max(3600).default(10),
  /** For a question that everyone answers in writing. */
  writeSeconds: z.number().min(0).max(3600).default(30),
  falseStartMs: z.number().min(0).max(3_600_000).default(500),
  /** What a press does while the host is reading. */
  earlyPress: z.enum(["falseStart", "takes"]).default("falseStart"),
  /** Without buttons hands go up, the host clicks the team, and no clock reveals the answer. */
  buttons: z.boolean().default(true),
  /** Whether a wrong answer to a plain question loses its price. */
  wrongCosts: z.boolean().default(true),
  /** Whether a pack's final round is played. */
  final: z.boolean().default(true),
});
export type QuizRules = z.infer<typeof quizRulesSchema>;

export const bidSchema = z.union([z.number(), z.literal("pass"), z.literal("allIn")]);
export type Bid = z.infer<typeof bidSchema>;

export const mediaControlSchema = z.enum(["play", "pause", "replay"]);
export type MediaControl = z.infer<typeof mediaControlSchema>;

export { MAX_ANSWER_LENGTH };

/** A `void` verdict neither wins nor loses. */
export const outcomeSchema = z.enum(["right", "wrong", "void"]);
export type Outcome = z.infer<typeof outcomeSchema>;

export const quizCommands = [
  command("quiz.start", {
    pack: z.string(),
    players: z.array(nameSchema).min(MIN_PLAYERS).max(MAX_PLAYERS),
    /** By seat. */
    rosters: z.array(membersSchema).max(MAX_PLAYERS).optional(),
    rules: quizRulesSchema.prefault({}),
  }).describe("The built-in packs are `memory-ru` and `general-en`"),
  move("quiz.setChooser", { player: seat }),
  move("quiz.pick", { theme: indexSchema, row: indexSchema }),
  move("quiz.give", { player: seat }),
  move("quiz.bid", { player: seat, bid: bidSchema }),
  move("quiz.nextBidder", { player: seat }).describe("Settles a tie"),
  move("quiz.setStake", { amount: z.int() }).describe("Chooses among a cat's prices"),
  /** In a final. The theme that is left is then opened by `quiz.pick`, with row 0. */
  move("quiz.strike", { theme: indexSchema }),
  move("quiz.bet", { player: seat, amount: z.int() }),
  move("quiz.write", { player: seat, answer: z.string().trim().max(MAX_ANSWER_LENGTH) }),
  move("quiz.excuse").describe("Lets off a player who wrote no answer"),
  move("quiz.slide", { slide: indexSchema }),
  move("quiz.media", { control: mediaControlSchema }),
  move("quiz.ask"),
  move("quiz.open"),
  move("quiz.buzz", { player: seat }).describe(
    "Answered when the race is settled, with 200 even if early, locked or beaten",
  ),
  move("quiz.timeUp"),
  move("quiz.judge", { correct: z.boolean() }),
  move("quiz.close"),
  move("quiz.adjust", { player: seat, delta: z.int().min(-MAX_PRICE).max(MAX_PRICE) }),
  move("quiz.appeal", { verdict: z.int(), outcome: outcomeSchema }).describe(
    "`verdict` is its `seq` in the log",
  ),
  move("quiz.rename", { player: seat, name: nameSchema }),
  move("quiz.roster", { player: seat, members: membersSchema }),
  /** Drops the open question and gives back what it won or lost. `keep` leaves its cell on the board; without it, a final goes on to another theme. */
  move("quiz.cancel", { keep: z.boolean().default(false) }).describe(
    "Reverses the open question; `keep` leaves its cell",
  ),
  move("quiz.pause"),
  move("quiz.resume"),
  move("quiz.goToRound", { round: indexSchema }),
  move("quiz.finish"),
  /** After the end, for those who share a place with `player`, or else the win. `pack` is used if the game has no question left. */
  move("quiz.spare", { player: seat.optional(), pack: z.string().optional() }).describe(
    "After the end, a question for those level with `player`, or for the leaders",
  ),
  move("quiz.putAhead", { player: seat }).describe("Breaks a tie without a question"),
] as const;
export type QuizCommand = z.infer<(typeof quizCommands)[number]>;

export const quizPhaseSchema = z.enum([
  "board",
  "striking",
  "cat",
  "auction",
  "betting",
  "announce",
  "reading",
  "buzzing",
  "writing",
  "answering",
  "reveal",
  "over",
]);
export type QuizPhase = z.infer<typeof quizPhaseSchema>;

const cellSchema = z.object({
  price: z.number(),
  /** True from the moment it is picked. */
  played: z.boolean(),
  /** For the host alone. */
  kind: questionKindSchema.optional(),
});

const questionViewSchema = z.object({
  /** Its cell. */
  theme: indexSchema,
  row: indexSchema,
  price: z.number(),
  kind: questionKindSchema,
  /** The cell's theme; for a cat, its own once that is announced. */
  themeName: z.string(),
  /** A cat's terms, once they are announced. With a `choice`, `price` is the lowest. */
  cat: z
    .object({ price: z.number(), choice: catSchema.shape.choice.unwrap().nullable(), gift: z.boolean() })
    .nullable(),
  /** The media to fetch: the question's from the pick, and the answer's from `reveal`. */
  preload: z.array(mediaNameSchema),
  ...shownQuestionSchema.shape,
});

/** What the host alone knows of the open question, from the moment it is picked. */
const scriptSchema = z.object({
  content: z.array(contentItemSchema),
  choices: choicesSchema,
  answerContent: z.array(contentItemSchema),
  answers: z.array(z.string()),
  wrongAnswers: z.array(z.string()),
  comments: z.array(z.string()),
  cat: catSchema.nullable(),
  /** The stored file behind each of its media's names. */
  files: z.record(z.string(), z.string()),
});

/** What the viewer may do now, so that no page repeats a rule. */
const offersSchema = z.object({
  /** The types of the commands that the rules accept now. */
  commands: z.array(z.string()),
  /** Who may be given the cat. */
  receivers: z.array(seat),
  /** Whose press would count as an attempt. */
  pressers: z.array(seat),
  /** For the host, while a question is open: what follows if it is dropped, unless that is the same board. */
  afterDrop: z.enum(["anotherTheme", "nextRound", "end"]).optional(),
  /** The bidder's choices. Any multiple of `step` from `min` to `max` is a legal raise, and so is `min`. */
  bid: z
    .object({
      raise: z.object({ min: z.number(), max: z.number(), step: z.number() }).nullable(),
      pass: z.boolean(),
      allIn: z.number().nullable(),
    })
    .nullable(),
});

/** A question whose answer has been shown. */
const ledgerEntrySchema = z.object({
  themeName: z.string(),
  price: z.number(),
  kind: questionKindSchema,
  /** It parted a tie, and moved no points. */
  spare: z.literal(true).optional(),
  /** In order. `delta` is what each counts for now, after any appeals. */
  verdicts: z.array(
    z.object({ id: z.int(), player: seat, outcome: outcomeSchema, stake: z.number(), delta: z.number() }),
  ),
  /** Everyone's, once it was played. */
  scores: z.array(z.number()),
});
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

/** How the game went, for its closing results. A fact that nobody earned is null. */
const storySchema = z.object({
  /** Everyone's scores at the start and after each question. */
  scores: z.array(z.array(z.number())),
  /** From the buzzers' opening. */
  fastestPress: z.object({ player: seat, ms: z.number() }).nullable(),
  /** The highest bid or bet that was played for. */
  boldestBet: z.object({ player: seat, amount: z.number(), won: z.boolean() }).nullable(),
  mostRight: z.object({ players: z.array(seat), count: z.int() }).nullable(),
});
export type QuizStory = z.infer<typeof storySchema>;

export const quizViewSchema = z.object({
  phase: quizPhaseSchema,
  step: z.int(),
  title: z.string(),
  authors: z.array(z.string()),
  look: packSchema.shape.look.unwrap().nullable(),
  rules: quizRulesSchema,
  players: z.array(
    z.object({ name: z.string(), score: z.number(), members: z.array(z.string()).optional() }),
  ),
  chooser: seat.nullable(),
  answering: seat.nullable(),
  stake: z.number().nullable(),
  auction: z
    .object({
      bidder: seat.nullable(),
      tied: z.array(seat),
      leader: seat.nullable(),
      bid: z.number().nullable(),
      allIn: z.boolean(),
    })
    .nullable(),
  winners: z.array(seat).nullable(),
  /** By seat, once it is `over`. Equal scores share one, unless a tie-break has parted them. */
  places: z.array(z.int()).nullable(),
  /** While the open question is a spare one, for these players alone. */
  spare: z.object({ players: z.array(seat) }).nullable(),

  /** An index into `rounds`. */
  round: indexSchema,
  /** The rounds that can be played, each with the number of its questions that are left. */
  rounds: z.array(z.object({ name: z.string(), kind: roundSchema.shape.kind.unwrap(), left: z.int() })),
  /** The round's themes. A null cell is a hole. A final's theme has one cell, `played` once it is struck out. */
  board: z.array(z.object({ name: z.string(), cells: z.array(cellSchema.nullable()) })),
  question: questionViewSchema.nullable(),
  /** The open auction question's bids in order. `out` is a player who dropped out unasked. */
  bids: z.array(
    z.object({
      player: seat,
      kind: z.enum(["bid", "forced", "allIn", "pass", "out"]),
      amount: z.number().nullable(),
    }),
  ),
  /** Where everyone answers in writing, in the order of the verdicts. `bet` and `answer` are null while secret. */
  sheets: z.array(
    z.object({
      player: seat,
      /** The most that they may bet, or null on a question without bets. */
      limit: z.number().nullable(),
      hasBet: z.boolean(),
      hasAnswer: z.boolean(),
      bet: z.number().nullable(),
      answer: z.string().nullable(),
    }),
  ),
  /** The clock of `buzzing`, `writing` or `answering`. */
  clock: clockSchema.nullable(),
  /** The latest race: its winner first, with a gap of 0. */
  presses: z.array(z.object({ player: seat, gapMs: z.number() })),
  /** False starts on this question; each button is locked until that time on the show's timeline. */
  falseStarts: z.array(z.object({ player: seat, until: z.number() })),
  /** This question's verdicts in order. Whoever was wrong may not press again. A `void` one counts for nothing. */
  verdicts: z.array(
    z.object({ player: seat, correct: z.boolean(), delta: z.number(), void: z.literal(true).optional() }),
  ),
  /** Once the game is `over`. */
  story: storySchema.nullable(),
  /** Empty for the public. */
  offers: offersSchema,
  /** For the host alone: what can be appealed, oldest first. */
  ledger: z.array(ledgerEntrySchema).optional(),
  script: scriptSchema.nullable().optional(),
});
export type QuizView = z.infer<typeof quizViewSchema>;

export const quizSchemas = {
  commands: quizCommands,
  view: quizViewSchema,
  replicant: quizViewSchema.omit({ script: true, ledger: true }),
  cards: ["themes", "rules-cat", "rules-auction", "authors"] as const,
  beat: quizBeat,
  bed: quizBed,
  rounds: ({ rounds, round: now, phase, board }: QuizView): Rounds => ({
    names: rounds.map(({ name }) => name),
    now,
    isUntouched:
      (phase === "board" || phase === "striking") &&
      !board.some(({ cells }) => cells.some((cell) => cell?.played)),
    opening: (round) =>
      phase !== "over" && round !== now && rounds[round]?.left
        ? { type: "quiz.goToRound", round }
        : undefined,
  }),
  faces: quizFaces,
  theme: (view: QuizView) => view.look ?? undefined,
} satisfies GameSchemas<QuizView>;
