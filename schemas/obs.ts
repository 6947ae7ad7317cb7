import { z } from "zod";
import { command, indexSchema } from "./common";
import { cueNameSchema, type CueName } from "./cues";
import { cameraSchema, faceSchema, type Camera, type FacesStatus } from "./faces";
import type { Moment } from "./game";
import type { Refusal } from "./refusal";

export const DEFAULT_OBS_URL = "ws://127.0.0.1:4455";
/** How many scenes can have an action of their own, for pads and decks. */
export const SCENE_BUTTONS = 8;

/** Of a scene or a source, exactly as OBS spells it. */
const nameInObs = z.string().min(1).max(500);

export const obsCommands = [
  command("obs.connect", {
    url: z.string().max(300).optional(),
    password: z.string().max(500).optional(),
  }).describe("Answered at once. `url` may be `host` or `host:port`"),
  command("obs.disconnect"),
  command("obs.map", { scenes: z.record(z.string(), nameInObs.nullable()) }).describe(
    "Replaces every moment's scene",
  ),
  command("obs.mapMoment", { moment: z.string(), scene: nameInObs.nullable() }),
  command("obs.mapButton", { button: indexSchema.max(SCENE_BUTTONS - 1), scene: nameInObs.nullable() }),
  command("obs.mapCue", { cue: cueNameSchema, source: nameInObs.nullable() }).describe(
    "Null gives the sound back to the page",
  ),
  command("obs.mapFace", { face: faceSchema, camera: cameraSchema.nullable() }).describe(
    "`camera` has a `source` or a `link`; `crop` is in shares of the picture",
  ),
  command("obs.automate", { on: z.boolean() }).describe("Switches scenes by moment"),
  command("obs.cut", { scene: nameInObs }),
  command("obs.setup", { camera: nameInObs.optional(), overlayOnly: z.boolean().optional() }).describe(
    "Answered when done. `camera` defaults to the last one, else the scene on air",
  ),
] as const;
export type ObsCommand = z.infer<(typeof obsCommands)[number]>;

/** What the user has chosen. The password is kept apart. */
export interface ObsSettings {
  url: string;
  enabled: boolean;
  automation: boolean;
  /** By moment. */
  scenes: Record<string, string>;
  buttons: (string | null)[];
  cues: Partial<Record<CueName, string>>;
  /** The scene with the user's cameras and microphones. */
  camera: string | null;
  /** What set-up has made: its first name, and its name now. */
  made: Record<string, string>;
  /** By face. */
  faces: Record<string, Camera>;
  /** The user's sources that Tablo has put in its scene of faces, and so may take out. */
  placed: string[];
}

/** Why a media source would not be heard. Its cue then plays from the page. */
export type MediaFault = "missing" | "noFile" | "notLive";

/** What OBS has and does now. */
export interface ObsLive {
  version: string;
  /** In the order of OBS's own list. */
  scenes: string[];
  program: string;
  studioMode: boolean;
  streaming: boolean;
  recording: boolean;
  /** Whether it runs on this computer, and so can reach the graphic. */
  local: boolean;
  /** Some Linux builds have none. */
  hasBrowserSource: boolean;
  /** The browser sources that show the programme. */
  graphics: string[];
  /** Whether any of them is in the scene on air, and not hidden. */
  graphicOnAir: boolean;
  /** Those that can have a picture. */
  sources: string[];
  media: string[];
  /** By name, for the sources that cues are mapped to. */
  mediaFaults: Record<string, MediaFault>;
}

/** `game` is null for the show's own. */
export type GameMoment = Moment & { game: string | null };

export interface ObsStatus extends Omit<ObsSettings, "enabled"> {
  status: "off" | "connecting" | "connected" | "error";
  /** Set while the status is `error`. */
  cause: Omit<Refusal, "ok"> | null;
  hasPassword: boolean;
  /** Every moment that can be mapped. */
  moments: GameMoment[];
  /** The mapped moment that holds now. */
  moment: string | null;
  /** The chosen scenes that OBS does not have. */
  missing: string[];
  /** Set while the status is `connected`. */
  live: ObsLive | null;
  placing: FacesStatus;
}
