// The list at the door: who is expected and who has come, before any game is started.
import { z } from "zod";
import { command, indexSchema, nameSchema } from "./common";
import type { Who } from "./who";

export const MAX_GUESTS = 400;
/** The rest of the list is the host's, whatever phones send. */
export const MAX_WALK_INS = 200;

const guest = indexSchema;

export const receptionCommands = [
  command("reception.set", { on: z.boolean().optional(), byPhone: z.boolean().optional() }).describe(
    "`on` takes Банко's players from the list; `byPhone` lets guests sign in",
  ),
  /** Those who are on the list already are not added again, so a longer list can be pasted over it. */
  command("reception.add", {
    names: z.array(nameSchema).min(1).max(MAX_GUESTS),
    here: z.boolean().default(false),
  }).describe("Skips those already listed"),
  command("reception.mark", { guest: guest.optional(), here: z.boolean() }).describe(
    "Without `guest`, everybody",
  ),
  command("reception.rename", { guest, name: nameSchema }),
  command("reception.remove", { guest: guest.optional() }).describe("Without `guest`, everybody"),
] as const;
export type ReceptionCommand = z.infer<(typeof receptionCommands)[number]>;

export const signInSchema = z.object({ signIn: z.string().nullable() });

export interface ListedGuest {
  /** Never used twice. */
  id: number;
  name: string;
  here: boolean;
  /** Whether a phone has signed in as this guest. */
  hasPhone: boolean;
  /** Whether the name was typed on a phone, and not listed by the host. */
  isWalkIn: boolean;
}

export interface ReceptionStatus {
  on: boolean;
  byPhone: boolean;
  guests: ListedGuest[];
}

/** What a guest's phone is sent of it. */
export interface ReceptionSlice {
  /** The names that a phone can sign in under. Null while sign-in is closed. */
  expected: string[] | null;
  /** Its own guest, among those who are here. */
  own: Who | null;
}
