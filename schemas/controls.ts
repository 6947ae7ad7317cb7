import { z } from "zod";
import { command, indexSchema } from "./common";
import { GAME_NAMES } from "./games";

/** `device` is its name without what the system adds to it. `unit` tells equal devices apart. */
const device = { device: z.string().min(1).max(300), unit: indexSchema.max(99) };
const dataByte = indexSchema.max(127);

const midiControlSchema = z.object({
  kind: z.enum(["note", "cc", "program"]),
  ...device,
  channel: indexSchema.max(15),
  number: dataByte,
});
/** `code` is a `KeyboardEvent.code`. A browser cannot tell keyboards apart. */
const keySchema = z.object({ kind: z.literal("key"), code: z.string().regex(/^\w{1,40}$/) });
const gamepadButtonSchema = z.object({ kind: z.literal("gamepad"), ...device, number: dataByte });

/** Something that can be pressed. */
export const controlSchema = z.discriminatedUnion("kind", [
  midiControlSchema,
  keySchema,
  gamepadButtonSchema,
]);
export type Control = z.infer<typeof controlSchema>;
export type MidiControl = z.infer<typeof midiControlSchema>;
export type DeviceId = Pick<MidiControl, "device" | "unit">;

const actionName = z.string().min(1).max(300);
export const bindingSchema = z.object({ control: controlSchema, action: actionName });
export type Binding = z.infer<typeof bindingSchema>;

export const controlsCommands = [
  command("controls.learn", { action: actionName.nullable() }).describe(
    "Binds the next press; null stops waiting",
  ),
  command("controls.bind", bindingSchema.shape),
  command("controls.unbind", { control: controlSchema }),
  command("controls.preset", { ...device, layout: z.enum(GAME_NAMES) }).describe(
    "Replaces a known model's bindings",
  ),
  command("controls.lights", { ...device, on: z.boolean() }),
  command("controls.forget", device).describe("Clears a MIDI device's bindings"),
] as const;
export type ControlsCommand = z.infer<(typeof controlsCommands)[number]>;

export const controlSettingsSchema = z.object({
  bindings: z.array(bindingSchema),
  /** The devices whose lights the user has switched on or off. */
  lights: z.array(z.object({ ...device, on: z.boolean() })),
  /** Devices that release 0.1.0 named on Windows, without a number at the end, and that have not been seen since. */
  shortNamed: z.array(z.object(device)).optional(),
});
export type ControlSettings = z.infer<typeof controlSettingsSchema>;

/** A key or a gamepad's button going down or up in a page. `at` is on the show's timeline. */
export const buttonEdgeSchema = z.object({
  control: z.discriminatedUnion("kind", [keySchema, gamepadButtonSchema]),
  down: z.boolean(),
  at: z.number(),
});
export type ButtonEdge = z.infer<typeof buttonEdgeSchema>;

/** What a page must know to take a key before its own shortcuts do. */
export interface KeyClaim {
  /** The action of each key that is bound, by its code. */
  actions: Record<string, string>;
  learning: boolean;
}

export interface MidiDevice extends DeviceId {
  /** `busy` is held by another program; `missing` has bindings but is not plugged in. */
  state: "connected" | "busy" | "missing";
  lights: boolean;
  /** The notes of a known model's pads, in rows from the top. */
  grid: number[][] | null;
}

/** `idle` while nothing needs MIDI; `unavailable` on a computer that has none. */
export type MidiState = "idle" | "starting" | "ready" | "restarting" | "unavailable";

export interface ControlsStatus {
  midi: MidiState;
  devices: MidiDevice[];
  bindings: Binding[];
  /** `conflict` is the binding that the press would replace. */
  learning: { action: string; conflict: Binding | null } | null;
}

/** A line of the monitor. */
export interface Arrival {
  seq: number;
  /** A press, or a MIDI message that is none. */
  source: Control | (DeviceId & { kind: "message"; bytes: number[] });
  outcome: "done" | "refused" | "unbound" | "learning" | "ignored";
  action?: string;
}
