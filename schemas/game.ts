import type { z } from "zod";
import type { Beat } from "./beat";
import type { BedName } from "./beds";
import type { AnyCommand, Clock } from "./common";
import type { CueName } from "./cues";
import type { GameFaces } from "./faces";
import type { Questions, Spectacle } from "./following";
import type { Guests } from "./guests";
import type { Pack, Question } from "./pack";
import type { Language, Phrase } from "./phrase";
import type { Refusal } from "./refusal";
import type { GameReport } from "./report";

/** What the show may read in any game's view. The last `phase` is `over`. */
export interface GameView {
  phase: string;
  step: number;
  /** A team has `members`. */
  players: { name: string; members?: string[] }[];
  clock?: Clock | null;
}

/** A game's rounds, for the running order and for sponsors. */
export interface Rounds {
  /** Empty for one that has only its number. */
  names: string[];
  now: number;
  /** Whether nothing of the present round has been played yet. */
  isUntouched: boolean;
  /** The command that opens a round out of turn, if one can and must. */
  opening?(round: number): (AnyCommand & { round: number }) | undefined;
}

/** What the server and the pages both know of a game. */
export interface GameSchemas<View extends GameView = GameView> {
  commands: readonly z.ZodType<AnyCommand>[];
  view: z.ZodType<View>;
  /** If it is less than the view. */
  replicant?: z.ZodType;
  /** The names of its own cards, and of the lists that it shows in place of its play. */
  cards?: readonly string[];
  lists?: readonly string[];
  /** What this game is called, if that depends on its rules. */
  title?(view: View): Phrase;
  rounds?(view: View): Rounds;
  /** No round can be skipped, so a running order's step for one plays all up to it. */
  roundsInTurn?: boolean;
  /** Without it only the host can have a camera. */
  faces?: GameFaces<View>;
  /** The stored names of the pictures that its public view shows. An event holds each as a `picture`. */
  pictures?(view: View): string[];
  /** The staged moment that a change of its view begins. */
  beat?(before: View, after: View): Beat<View> | undefined;
  /** The music that belongs under it now. */
  bed?(view: View): BedName | undefined;
  /** The theme that suits it, unless the producer has chosen one. */
  theme?(view: View): "studio" | "memorial" | "party" | undefined;
}

/** Somebody on a phone. A player's `mayChoose` is whether the producer lets players pick, give and bid. */
export type Guest = { role: "player"; seat: number; mayChoose: boolean } | { role: "scorer"; table: number };

/** Who is looking. The host, and the producer with them, may know everything. */
export type Viewer = { role: "public" } | { role: "host" } | Guest;

/** All that a game gets from the world. It is handed in with each command, so the rules stay pure. */
export interface Supplies {
  /** Milliseconds on the show's monotonic timeline. */
  now: number;
  /** A whole number from 0 up to, but not including, `limit`. */
  randomInt(limit: number): number;
  pack(id: string): Pack | undefined;
  /** The keys of the questions that the live game's series has asked, if it is in one. */
  spent?(): ReadonlySet<string>;
}

/** An event's place in the journal. `seq` is never used twice, which makes it a safe `step`. */
export interface Stamp {
  seq: number;
  at: number;
}

/**
 * How undo treats a change. A `decision` is one step of undo. A `follower` (a winning press, an expired
 * clock) is undone with the decision before it. So is an `aside` (a false start, a losing press), which
 * moreover leaves redo alone, so `evolve` must accept an aside in any phase.
 */
export type Weight = "decision" | "follower" | "aside";

export interface Change<Event> {
  ok: true;
  events: Event[];
  /** The one table that it concerns, which can then be undone by itself. Absent for the whole game. */
  table?: number;
  /** `decision` if absent. */
  weight?: Weight;
}

export type Decision<Event> = Change<Event> | Refusal;

/** A change as the journal holds it. */
export interface Recorded<Event> extends Stamp {
  events: Event[];
  table: number | null;
}

export interface LogLine {
  text: Phrase;
  /** The points that it moved. */
  points?: { player: number; delta: number };
}

export interface Press {
  seat: number;
  /** When it was made, not when it arrived. */
  at: number;
}

/** One player's button, as a pad or a deck shows it. */
export interface Buzzer {
  name: string;
  score: number;
  /** One who `holds` the question has yet to be asked it. One who is `out` has `lost` once it is closed. */
  standing: "idle" | "open" | "holds" | "answers" | "out" | "lost";
  /** When a false start's lock ends, while that matters. */
  lockedUntil?: number;
}

export interface BuzzerPanel {
  /** Without buttons the host names who answers. */
  hasButtons: boolean;
  /** At `rest` a press means nothing, and while `pressing` one may come at any instant. */
  stage: "rest" | "question" | "pressing";
  seats: Buzzer[];
}

/** For a game with buzzers. Presses go to the arbiter, and reach the game in the order they were made. */
export interface Race<State, Command, Event, View> {
  panel(view: View): BuzzerPanel;
  /** The seat that a command presses for, if it is a press. */
  seatOf(command: Command): number | undefined;
  /** Whether a command shuts the buzzers. It then waits for the presses that are on their way. */
  closes?(command: Command): boolean;
  /** The seats whose buzzers a command would open. Phones are told of it ahead. */
  opensFor?(state: State, command: Command): number[];
  /** Why this press does not even count as an attempt. */
  check(state: State, press: Press): Refusal | undefined;
  /** `presses` have passed `check`, earliest first. A seat may occur more than once. */
  settle(state: State, presses: Press[], now: number): Change<Event>;
}

/** One button for the desk, keys, pads and decks. Games may share a name; the game on air answers to it. */
export interface ActionDefinition<State, Command> {
  name: string;
  title: Phrase;
  /** A press or a throw, which may honestly come twice within 300 ms. */
  rapid?: boolean;
  /** What it would do now, or undefined while it is unavailable. `label` defaults to `title`. */
  offer(state: State): { command: Command; label?: Phrase } | undefined;
}

/** A part of the show that can have a scene of its own in OBS. Its name is unique among all games. */
export interface Moment {
  name: string;
  title: Phrase;
  /** Which of Tablo's own scenes set-up gives it. */
  scene?: string;
  /** The wider moment that holds with it, whose scene it takes while it has none. */
  fallback?: string;
}

export interface Moments<State> {
  list: readonly Moment[];
  /** The most particular one that holds now. */
  now(state: State): string;
}

/** A part of a game, as a video's description lists it. `key` tells it from the game's others. */
export interface Chapter {
  key: string;
  title: Phrase;
}

/** A game as History lists it. */
export interface GameSummary {
  /** Empty for a game that has none of its own. */
  title: string;
  players: string[];
  /** Null until it is over. */
  winners: string[] | null;
}

/** Who is played by a bot. `parts` are seats or tables, whichever the game has. */
export interface Cast {
  host: boolean;
  parts: number[];
}

export interface BotMove<Command> {
  /** Names who moves and at which moment. A move is thought up once, and dropped when its key goes. */
  key: string;
  afterMs: number;
  /** Absent where the bot lets the moment pass. */
  command?: Command;
}

export interface Bots<Command, View> {
  /** Starts a game that needs nothing from the user. */
  start(language: Language): AnyCommand;
  /** The cards that the demo shows first, with the milliseconds that each of their pages is held. */
  opening?: [card: string, pageMs: number][];
  /** What the cast means to do, from the host's view. `random` gives numbers from 0 up to 1. */
  moves(view: View, cast: Cast, random: () => number): BotMove<Command>[];
}

/** One of a game's players, as a series reads them. */
export interface Contestant {
  name: string;
  members: string[];
  /** Null until it is over. Equals share a place. */
  result: { score: number; place: number } | null;
}

/** For a game of which a series can be made. */
export interface Heats<State> {
  /** It is validated as any command is. */
  start(pack: string, players: Omit<Contestant, "result">[], rules: unknown): AnyCommand;
  /** By seat. */
  contestants(state: State): Contestant[];
}

export interface GameDefinition<State, Command extends AnyCommand, Event, View> {
  /** Its commands are named `NAME.verb`, and `NAME.start` begins a game. */
  name: string;
  /** As the running order lists it. */
  title?: Phrase;
  /** Raise it when `State` changes shape: snapshots are then rebuilt from the events. */
  stateVersion: number;
  /** The parts of `State` that its start settles for good, such as a pack. Snapshots leave them out. */
  fixed?: readonly string[];
  commands: readonly z.ZodType<Command>[];

  /** Answers `NAME.start`. */
  start(command: Command, supplies: Supplies): Decision<Event>;
  decide(state: State, command: Command, supplies: Supplies): Decision<Event>;
  /** `state` is null only for the first event. State and events are plain JSON, and are never mutated. */
  evolve(state: State | null, event: Event, stamp: Stamp): State;
  view(state: State, viewer: Viewer): View;
  /** Whether a guest may send this command at all. Without it, guests may send none. */
  permits?(state: State, guest: Guest, command: Command): boolean;
  /** The current step of one table, or of the whole game. A command that carries another is stale. */
  stepOf(state: State, table: number | undefined): number;

  /** What the game's log says of an event. The first line of a change is also what Undo offers to undo. */
  narrate(event: Event, before: State | null, after: State): LogLine | undefined;
  cues(events: Event[], after: State): CueName[];
  actions: readonly ActionDefinition<State, Command>[];
  moments: Moments<State>;
  /** The one that it is in now, from the public view. */
  chapter?(view: View): Chapter;
  /** The results as rows of a spreadsheet, headings first. */
  results(state: State, language: Language): (string | number)[][];
  summary(state: State): GameSummary;
  /** For diplomas, the protocol and the workbook. Without it they are made of `summary` and `results`. */
  report?(state: State, language: Language): GameReport;
  bots: Bots<Command, View>;
  /** What it plays of its pack, if it has one. */
  pack?(state: State): Pick<Pack, "title" | "rounds">;
  /** The questions that it has spent: all that were picked, but for those that went back on the board. */
  asked?(state: State): Question[];
  heats?: Heats<State>;
  /** The open question's files: each one's stored name by its name in the view. Guests get only those `shown`. */
  media?: { files(view: View): Record<string, string>; shown(view: View): string[] };
  cards?: {
    /** Of its own cards and lists. */
    titles: Record<string, Phrase>;
    /** Whether it has anything for a card now. For one that steps, what turning to each page is called. */
    pages(view: View, card: string): Phrase[] | boolean;
  };
  /** Rows of actions for a pad of 8×8, from the top. A gap keeps a slipping finger from a pad that matters. */
  pads: (string | null)[][];
  guests?: Guests<View, unknown>;
  /** For an audience that plays along. */
  questions?(state: State): Questions;
  /** For one that follows a table or a friend, from the public view. */
  spectacle?(view: View): Spectacle;

  race?: Race<State, Command, Event, View>;
  clocks?: {
    /** When the running clock runs out. */
    deadline(state: State): number | undefined;
    expire(state: State): Event[];
    /** Stops whatever runs, as it stood at the time `at`, and lifts every lock. Empty if nothing runs. */
    hold(state: State, at: number): Event[];
  };
  /** Whether a change that followed a decision owes nothing to it, and so stands when that is undone. */
  outlasts?(later: Recorded<Event>, undone: Recorded<Event>): boolean;
  /** How many tables it has, if its changes concern single tables. */
  tables?(state: State): number;
  /**
   * Why one table's latest change cannot be taken out of the middle of the game's history, or put back
   * there. If it can, the later changes are folded again without it, or over it.
   */
  checkRevision?(direction: "undo" | "redo", change: Recorded<Event>, state: State): Refusal | undefined;
}

/** A game as the show holds it: the show never looks inside its state or its events. */
export type AnyGame = GameDefinition<unknown, AnyCommand, unknown, GameView>;
