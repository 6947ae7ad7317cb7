import type { z } from "zod";
import type { audienceCommands, PlayAlongStatus } from "./audience";
import type { backupCommands, BackupStatus } from "./backup";
import type { ChaptersStatus } from "./chapters";
import type { checkCommands, CheckStatus, TrialFile } from "./check";
import type { Arrival, ButtonEdge, controlsCommands, ControlsStatus, KeyClaim } from "./controls";
import type { Cue } from "./cues";
import type { DeckStatus, EventsStatus } from "./deck";
import type { GameCommandSchema } from "./games";
import type { handoutCommands, Handouts } from "./handouts";
import type { historyCommands } from "./history";
import type { LibraryStatus, libraryCommands } from "./library";
import type { Patch } from "./patch";
import type { obsCommands, ObsStatus } from "./obs";
import type { orderCommands, savedOrderCommands, SavedOrdersStatus } from "./order";
import type { phoneCommands, PhonesStatus } from "./phones";
import type { receptionCommands, ReceptionStatus } from "./reception";
import type { rehearsalCommands, RehearsalStatus } from "./rehearsal";
import type { Reply } from "./refusal";
import type { ActionRequest, ScreenHello } from "./requests";
import type { seriesCommands, SeriesStatus } from "./series";
import type { HostCore, ScreensStatus, showCommands } from "./show";
import type { soundCommands, SoundsStatus } from "./sounds";
import type { welcomeCommands, WelcomeStatus } from "./welcome";

export type { ActionRequest, ScreenHello };

type CommandSchema = (
  | typeof showCommands
  | typeof orderCommands
  | typeof savedOrderCommands
  | typeof libraryCommands
  | typeof phoneCommands
  | typeof receptionCommands
  | typeof audienceCommands
  | typeof historyCommands
  | typeof handoutCommands
  | typeof seriesCommands
  | typeof backupCommands
  | typeof rehearsalCommands
  | typeof checkCommands
  | typeof welcomeCommands
  | typeof obsCommands
  | typeof soundCommands
  | typeof controlsCommands
)[number];

/** Any command, as a client sends it. */
export type Command = z.input<CommandSchema | GameCommandSchema>;

/** Each service's part of the host's view. */
export interface ServiceStatuses {
  screens: ScreensStatus;
  library: LibraryStatus;
  orders: SavedOrdersStatus;
  phones: PhonesStatus;
  reception: ReceptionStatus;
  playAlong: PlayAlongStatus;
  seriesPlan: SeriesStatus;
  events: EventsStatus;
  deck: DeckStatus;
  backup: BackupStatus;
  obs: ObsStatus;
  chapters: ChaptersStatus;
  sounds: SoundsStatus;
  handouts: Handouts;
  rehearsal: RehearsalStatus;
  check: CheckStatus;
  welcome: WelcomeStatus;
  controls: ControlsStatus;
}

export type HostView = HostCore & ServiceStatuses;

export const BUNDLE_NAME = "nodecg-tablo";
/** The add-on that comes with Tablo. */
export const STRAPS_BUNDLE = "lower-third";
export const API_PATH = "/tablo/api";
/** POST from one of our own pages for `{ token }`. With `?role=projector` the token shows no secret. */
export const SESSION_PATH = "/tablo/session";
/** Followed by a file's name. The phones' door has the second. */
export const MEDIA_PATH = "/tablo/media/";
export const DOOR_MEDIA_PATH = "/media/";
export const DASHBOARD_PATH = "/dashboard/#fullbleed/desk";
/** `?preview` is silent; `?projector` is opaque and takes the host's clicks and keys. */
export const PROGRAMME_PATH = `/bundles/${BUNDLE_NAME}/graphics/dist/programme.html`;

/** The socket of the desk and the projector. Its handshake carries `auth: { token }`. */
export const DESK_NAMESPACE = "/tablo/desk";

/** `seen` is the revision that the desk was showing. */
type Seen<Request> = Request & { seen?: number };

export interface DeskToServer {
  command(command: Seen<Command>, reply: (reply: Reply) => void): void;
  action(request: Seen<ActionRequest>, reply: (reply: Reply) => void): void;
  buttons(edges: ButtonEdge[]): void;
  /** Whether the desk shows the Buttons page. */
  watchControls(watching: boolean): void;
  time(reply: (now: number) => void): void;
}

export interface ServerToDesk {
  /** The whole view on connecting, then what changes in it. A projector is sent none. */
  view(patch: Patch): void;
  keys(claim: KeyClaim): void;
  /** The monitor's lines, newest first, for a desk that watches the controls. */
  arrivals(arrivals: Arrival[]): void;
}

/** The socket on which a graphic gets the public view and the time, and is told to play sounds. It needs no token. */
export const SCREEN_NAMESPACE = "/tablo/screen";

export interface ScreenToServer {
  hello(hello: ScreenHello): void;
  time(reply: (now: number) => void): void;
}

export interface ServerToScreen {
  /** The whole public view on connecting, then what changes in it. */
  view(patch: Patch): void;
  /** Sent only to the one page that holds each place's lease. */
  cue(cue: Cue): void;
  /** Whether this page is now the one that is heard in its place. */
  lease(held: boolean): void;
  /** For the pre-show check. The file is served under this name until the reply. */
  trial(file: TrialFile, reply: (plays: boolean | null) => void): void;
}
