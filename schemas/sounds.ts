import { z } from "zod";
import { command } from "./common";
import { cueNameSchema, type CueName } from "./cues";

export const MAX_SOUND_MEGABYTES = 20;

export const soundCommands = [
  command("sounds.volume", { cue: cueNameSchema, volume: z.number().min(0).max(100) }),
  command("sounds.restore", { cue: cueNameSchema }).describe("Brings back Tablo's own sound and volume"),
] as const;
export type SoundCommand = z.infer<(typeof soundCommands)[number]>;

/** A cue as NodeCG's mixer has it. */
export interface SoundSetting {
  cue: CueName;
  /** In percent. */
  volume: number;
  /** Null if the mixer has it set to no file. */
  url: string | null;
  /** The name of the user's file, or null for Tablo's own. */
  file: string | null;
  /** Whether `sounds.restore` would change anything. */
  changed: boolean;
}

/** A mark for each cue that is not as Tablo comes. It changes with the cue's file and its volume. */
export type SoundEditions = Partial<Record<CueName, string>>;

export interface SoundsStatus {
  cues: SoundSetting[];
}
