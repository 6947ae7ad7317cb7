import { z } from "zod";
import { audienceViewSchema, type AudienceView } from "./audience";
import { CARD_NAMES, minutesSchema } from "./cards";
import { command, indexSchema } from "./common";
import { cueNameSchema } from "./cues";
import { camerasSchema } from "./faces";
import type { GameView, LogLine } from "./game";
import { byGame, GAME_NAMES, ofEveryGame, schemasOf, type GameName, type GameViews } from "./games";
import type { UndoState } from "./guests";
import { airedSlideSchema, type Order, type OrderOutlook } from "./order";
import { phraseSchema } from "./phrase";
import { seriesViewSchema, type SeriesView } from "./seriesView";
import { lookSchema } from "./settings";

export const gameNameSchema = z.enum(GAME_NAMES);
export type { GameName };

/** What the programme shows: the game on air, a list of its own, or a card in front of it. Other games ignore a list. */
export const screenSchema = z.enum(["game", "title", ...ofEveryGame("lists"), ...CARD_NAMES]);

const cardSchema = z.object({
  page: indexSchema,
  /** 0 while no card is up. */
  pages: indexSchema,
  /** When its countdown reaches zero, on the show's timeline. */
  endsAt: z.number().nullable(),
  /** A countdown that another card has covered. It runs on, and its own card takes it up again. */
  covered: z.object({ screen: z.enum(["soon", "break"]), endsAt: z.number() }).optional(),
  /** As they were last set. A card that is called up without `minutes` takes these. */
  minutes: z.object({ soon: minutesSchema, break: minutesSchema }),
});

const revision = {
  table: indexSchema.optional(),
  /** The change that is meant: its `seq`, or the `id` of its command. No other is then touched. */
  target: z.union([z.int(), z.string()]).optional(),
};

export const showCommands = [
  command("show.onAir", { game: gameNameSchema }, "everything").describe(
    "Stops the clock of the game that leaves",
  ),
  command("show.undo", revision, "everything").describe(
    "`target` is a command's `id` or the host's `history.undoTarget`: no other decision is touched",
  ),
  command("show.redo", revision, "everything").describe("As `show.undo`, with `history.redoTarget`"),
  command(
    "show.screen",
    {
      screen: screenSchema,
      page: indexSchema.optional(),
      minutes: minutesSchema.optional(),
    },
    "moment",
  ).describe("Shows the `game`, a list or a card. `minutes` counts down on `soon` or `break`; 0 is none"),
  command("show.look", lookSchema.partial().shape).describe(
    "Files are named by `POST /media`; null clears one. `seats` and `beds` are replaced whole",
  ),
  command("show.panic", { on: z.boolean() }).describe("Clears the picture and silences the sound"),
  command("show.skip", {}).describe("Cuts animations short"),
  command("show.sound", { cue: cueNameSchema }),
] as const;
export type ShowCommand = z.infer<(typeof showCommands)[number]>;

export const stageSchema = z.object({
  onAir: gameNameSchema.nullable(),
  screen: screenSchema,
  card: cardSchema,
  /** While the screen is `slide`. */
  slide: airedSlideSchema.nullable(),
  /** The guests' link while the screen is `invitation`, and the hall's while it is `audience-code`. */
  invitation: z.string().nullable(),
  look: lookSchema,
  /** Absent while nobody has been given a camera. */
  cameras: camerasSchema.optional(),
  /** While it is on, every graphic draws nothing and nothing sounds. */
  panic: z.boolean(),
  /** Rises each time the host cuts the picture's motion short. */
  skips: z.int(),
});
export type Stage = z.infer<typeof stageSchema>;

const showSchema = stageSchema.extend({ revision: z.int() });

/** The public replicants by name. The public view is `show` with the audience, the series and each game beside it. */
export const replicantSchemas = {
  show: showSchema,
  audience: audienceViewSchema.nullable(),
  series: seriesViewSchema.nullable(),
  ...byGame((game) => (schemasOf(game).replicant ?? schemasOf(game).view).nullable()),
};

export const publicViewSchema = showSchema.extend({
  audience: replicantSchemas.audience,
  series: replicantSchemas.series,
  ...byGame((game) => schemasOf(game).view.nullable()),
});
export type PublicView = z.infer<typeof showSchema> & {
  audience: AudienceView | null;
  series: SeriesView | null;
} & {
  [Name in GameName]: GameViews[Name] | null;
};

export function gameOnAir(view: PublicView): GameView | null {
  return view.onAir && view[view.onAir];
}

/** The pictures that the games show, beside the look's. */
export function picturesInGames(view: PublicView): string[] {
  return GAME_NAMES.flatMap((name) => {
    const game = view[name];
    return (game && schemasOf(name).pictures?.(game)) ?? [];
  });
}

export const actionStateSchema = z.object({
  name: z.string(),
  /** What it is called in a list. */
  title: phraseSchema,
  /** What it would do now. */
  label: phraseSchema,
  available: z.boolean(),
});
export type ActionState = z.infer<typeof actionStateSchema>;

export type { UndoState };

export interface LogEntry {
  seq: number;
  /** Milliseconds since 1970. */
  at: number;
  table: number | null;
  lines: LogLine[];
}

/** The pages that are showing the programme, and whether each place has one that plays its sound. */
export interface ScreensStatus {
  graphics: number;
  /** Those of them that are in OBS. */
  inObs: number;
  sound: { stream: boolean; room: boolean };
}

/** What the desk's common pages need to know of the game on air. */
export interface Playing {
  /** Null where each plays from a seat of their own. */
  tables: number | null;
  hasPack: boolean;
  /** Whether its buzzers are in use. Null for a game that has none. */
  hasButtons: boolean | null;
  /** Whether a question is open. */
  isAsking: boolean;
}

/** What the show itself tells the host. Devices add their status beside it. */
export interface HostCore extends PublicView {
  playing: Playing | null;
  /** The players of the latest game that has seats, whose photos and colours the look holds. */
  seated: string[];
  /** The live games, as History numbers them. */
  gameIds: Partial<Record<GameName, number>>;
  actions: ActionState[];
  order: Order;
  orderOutlook: OrderOutlook;
  /** For the game on air. `tables` has an entry for each table with anything to undo or redo. */
  history: UndoState & { tables: Record<number, UndoState> };
  /** The latest entries of the game on air, newest first. */
  log: LogEntry[];
}
