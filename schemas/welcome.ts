import type { z } from "zod";
import { command } from "./common";
import { languageSchema } from "./phrase";

export const welcomeCommands = [
  command("welcome.language", { language: languageSchema }).describe(
    "Sets the language on air, unless one was chosen or a game started",
  ),
  command("welcome.close"),
] as const;
export type WelcomeCommand = z.infer<(typeof welcomeCommands)[number]>;

export interface WelcomeStatus {
  /** From the first start on an empty data folder, until a game is seen on air. */
  open: boolean;
  /** Whether the language on air still follows the desk's. */
  followsDesk: boolean;
}
