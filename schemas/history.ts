import { z } from "zod";
import { command } from "./common";
import type { GameSummary } from "./game";
import type { GameName, LogEntry } from "./show";

export const historyCommands = [
  /** Puts a past game back on air, as it was left. The live game of its kind takes its place in History. */
  command("history.reopen", { game: z.int() }, "everything").describe("Puts a past game back on air"),
  command("history.delete", { game: z.int() }, "everything").describe("Cannot be undone"),
] as const;
export type HistoryCommand = z.infer<(typeof historyCommands)[number]>;

export interface PastGame extends GameSummary {
  id: number;
  kind: GameName;
  /** Whether it is the one of its kind that the desk has open. */
  live: boolean;
  /** It was started as a rehearsal. */
  rehearsal: boolean;
  /** Its record is damaged, so it has no title or players, and can only be deleted. */
  unreadable: boolean;
  /** Milliseconds since 1970. */
  startedAt: number;
  playedAt: number;
}

export interface GameRecord {
  /** Headings first. */
  results: (string | number)[][];
  /** The same for those who played along. Empty if nobody did. */
  audience: (string | number)[][];
  /** Newest first. */
  log: LogEntry[];
}
