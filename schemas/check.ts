import { z } from "zod";
import { command } from "./common";
import type { MediaKind } from "./pack";
import type { ProblemCode } from "./problemKinds";

export const checkCommands = [
  command("check.buttons", { on: z.boolean() }).describe("Counts presses instead of playing them"),
] as const;
export type CheckCommand = z.infer<(typeof checkCommands)[number]>;

export interface CheckStatus {
  /** Tells the game that is checked from the next. */
  game: number | null;
  /** Whether presses are being counted instead of played. */
  testing: boolean;
  /** By seat: how many the latest test of this game has heard. */
  presses: Record<number, number>;
}

export interface TrialFile {
  kind: MediaKind;
  name: string;
}

/** Whether a file played in each place that has a page on air. Null for a page that could not say. */
export interface TrialResult {
  stream?: boolean | null;
  room?: boolean | null;
}

/** A file of the game's pack. `place` names the first cell that uses it. */
export interface PackFile extends TrialFile {
  place: string;
}

export interface PackSurvey {
  title: string;
  questions: number;
  files: PackFile[];
  /** The cells with something that Tablo does not play. */
  unplayable: string[];
  /** The cells with nothing to ask, and those with no answer. */
  empty: string[];
  unanswered: string[];
  /** Every other problem. The author may have meant it. */
  doubts: { code: ProblemCode; places: string[] }[];
}

/** What only the server can tell the pre-show check. */
export interface CheckFacts {
  /** On the data folder's disk. Null if the system does not say. */
  freeBytes: number | null;
  /** The game's own copy of its pack. Null before the first game that has one. */
  pack: PackSurvey | null;
}
