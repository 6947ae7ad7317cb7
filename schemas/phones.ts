import { z } from "zod";
import { command, indexSchema } from "./common";
import type { Cue } from "./cues";
import type { PhoneStatus } from "./guests";
import type { Patch } from "./patch";
import type { Phrase } from "./phrase";
import type { ReceptionSlice } from "./reception";
import type { Reply } from "./refusal";
import type { ActionState, GameName, Stage, UndoState } from "./show";
import type { SoundEditions } from "./sounds";
import type { ThemeName } from "./theme";

export type { PhoneStatus };

export const DEFAULT_PHONE_PORT = 9091;

/** Each link has a key of its own: guests play, the host's sees the answers, the programme's only watches. */
export const linkSchema = z.enum(["guest", "host", "programme"]);
export type Link = z.infer<typeof linkSchema>;

export const phoneCommands = [
  /** Without an address it takes the likeliest network adapter. */
  command("phones.open", {
    address: z.union([z.ipv4(), z.ipv6()]).optional(),
    port: z.int().min(1).max(65535).optional(),
  }).describe("Starts the listener, and remembers it"),
  command("phones.close"),
  command("phones.set", {
    /** A tunnel's or a proxy's address, for invitations to use. Empty for none. */
    publicUrl: z.union([z.url({ protocol: /^https?$/ }).max(500), z.literal("")]).optional(),
    /** Whether players pick cells, give cats away and bid from their phones. */
    playersChoose: z.boolean().optional(),
  }).describe("`publicUrl` is a tunnel's; `playersChoose` lets phones pick, give and bid"),
  command("phones.tunnel", { on: z.boolean() }).describe("Runs `cloudflared`, and turns phones on"),
  /** Revokes a link: whoever came by it is turned away. */
  command("phones.newLink", { link: linkSchema }).describe("Revokes the old one"),
  command("phones.freeSeat", { seat: indexSchema }, "moment"),
  command("phones.freeTable", { table: indexSchema }, "moment"),
] as const;
export type PhoneCommand = z.infer<(typeof phoneCommands)[number]>;

export interface Adapter {
  name: string;
  address: string;
}

export interface TunnelStatus {
  /** `silent`: it runs, but the door does not answer through it. `failed` and `missing` are tried again. */
  state: "off" | "starting" | "on" | "silent" | "failed" | "missing";
  /** From when the door first answers there. The links then use it. */
  url: string | null;
  cause: string | null;
}

export interface PhonesStatus {
  status: "off" | "on" | "error";
  problem: Phrase | null;
  /** Where it listens, or last did. */
  address: string | null;
  port: number;
  publicUrl: string;
  playersChoose: boolean;
  /** Null while it is not on. */
  links: Record<Link, string> | null;
  tunnel: TunnelStatus;
  /** Whether another device has come through since it was turned on, or the tunnel's address changed. */
  reached: boolean;
  /** Why that calls for the host: nobody has come for long, or the link that guests hold is dead. */
  unreached: "overdue" | "moved" | null;
  /** How many phones are connected by the guests' link, and by the host's. */
  guests: number;
  hosts: number;
  /** Whether guests without a seat or a table are being turned away. */
  full: boolean;
  seats: Record<number, PhoneStatus>;
  tables: Record<number, PhoneStatus>;
  /** The places of the game on air that depend on a phone which has dropped. */
  dropped: number[];
  /** How long a race waits for the slowest player's phone. */
  windowMs: number;
}

export type Vacancy = { seat: number; name: string } | { table: number };

/** All that one phone is sent. Only the game on air has a slice. */
export interface PhoneView extends Pick<Stage, "onAir" | "look" | "panic">, Record<GameName, unknown> {
  link: Exclude<Link, "programme">;
  sounds: SoundEditions;
  theme: ThemeName;
  /** Whether it has a seat in the game on air, and so is pinged often. */
  seated: boolean;
  /** Null unless it can sign in at the door, or has. */
  reception: ReceptionSlice | null;
  /** For the host's link. */
  host: { actions: ActionState[]; history: UndoState; step: number | null } | null;
}

export { PHONE_NAMESPACE } from "./plain";

/** A secret that a phone makes once and keeps. Seats and tables belong to it. */
export const deviceSchema = z.string().regex(/^[\w-]{22,64}$/);

/** A wish for a place, which the game reads, such as `{seat: 0}`. A null gives the place up. */
export type Claim = Record<string, unknown>;

export const phoneRequestSchema = z.object({
  /** Any command. Its `id` makes it safe to send again. */
  command: z.looseObject({ type: z.string(), id: z.string().optional() }),
  /** For a press: when it was made, on the phone's own clock. */
  pressedAt: z.number().optional(),
  /** For an entry that may arrive long after: the moment that the phone was showing, in its game's terms. */
  seen: z.unknown().optional(),
});
export type PhoneRequest = z.infer<typeof phoneRequestSchema>;

export interface PhoneToServer {
  claim(claim: Claim, reply: (reply: Reply) => void): void;
  command(request: PhoneRequest, reply: (reply: Reply) => void): void;
  /** How many entries a scorer's phone has yet to send. */
  unsent(count: number): void;
  /** For the host's link. */
  action(request: { name: string; step?: number }, reply: (reply: Reply) => void): void;
}

export interface ServerToPhone {
  view(patch: Patch): void;
  cue(cue: Cue): void;
  /** Answer at once with the phone's clock. `offset` is that clock less the show's, as measured so far. */
  ping(offset: number | null, reply: (phoneTime: number) => void): void;
}
