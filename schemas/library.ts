import { z } from "zod";
import { command } from "./common";
import type { PackSummary } from "./pack";

export const libraryCommands = [
  command("library.remove", { pack: z.string() }).describe("Its games keep their own copy"),
] as const;
export type LibraryCommand = z.infer<(typeof libraryCommands)[number]>;

/** A file on its way into the library. */
export interface ImportProgress {
  name: string;
  /** `waiting` is for another file to be read. */
  stage: "receiving" | "waiting" | "reading";
  /** Of this stage. `total` is 0 while it is not known. */
  done: number;
  total: number;
}

export interface LibraryStatus {
  packs: PackSummary[];
  imports: ImportProgress[];
  /** For this run, `/tablo/media/STORED_NAME?key=` with it gives any stored file. */
  mediaKey: string;
}

/** `at` is when the latest game that asked it was last played, in milliseconds since 1970. `key` is its `questionKey`. */
export interface PlayedQuestions {
  questions: { key: string; at: number }[];
}

/** Only those of which anything has been played, in this pack or another. */
export interface PlayedPacks {
  packs: { id: string; played: number; at: number }[];
}
