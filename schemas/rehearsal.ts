import { z } from "zod";
import { command, indexSchema } from "./common";
import type { Cast } from "./game";
import { gameNameSchema, type GameName } from "./show";

export const MAX_BOT_SPEED = 50;

export const rehearsalCommands = [
  command("rehearsal.start", { game: gameNameSchema }, "everything").describe(
    "Starts a game of bots, without asking",
  ),
  /** Says who is a bot in the game on air. What is left out stays. */
  command(
    "rehearsal.cast",
    {
      host: z.boolean().optional(),
      parts: z.array(indexSchema).max(1000).optional(),
      speed: z.number().min(0.5).max(MAX_BOT_SPEED).optional(),
    },
    "moment",
  ).describe("Says who is a bot; `parts` are seats or tables"),
] as const;
export type RehearsalCommand = z.infer<(typeof rehearsalCommands)[number]>;

export interface RehearsalStatus extends Cast {
  /** 1 is the pace of people. */
  speed: number;
  /** The kinds whose open game was started as a rehearsal, whether or not its bots still play. */
  rehearsed: GameName[];
}
