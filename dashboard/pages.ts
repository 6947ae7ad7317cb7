import {
  Cable,
  Captions,
  Clapperboard,
  DatabaseBackup,
  Gamepad2,
  Grip,
  Handshake,
  History,
  Layers,
  Library,
  ListChecks,
  ListVideo,
  Music,
  Palette,
  ScanFace,
  Smartphone,
  Tv,
  UsersRound,
} from "@lucide/vue";
import type { Component } from "vue";
import { GAME_NAMES } from "../schemas/games";
import { STRAPS_BUNDLE } from "../schemas/protocol";
import AudiencePage from "./audience/AudiencePage.vue";
import BackupPage from "./backup/BackupPage.vue";
import CheckPage from "./check/CheckPage.vue";
import ControlsPage from "./controls/ControlsPage.vue";
import DeckPage from "./deck/DeckPage.vue";
import PacksPage from "./editor/PacksPage.vue";
import FacesPage from "./faces/FacesPage.vue";
import { deskOf } from "./games";
import HistoryPage from "./history/HistoryPage.vue";
import LookPage from "./look/LookPage.vue";
import MusicPage from "./music/MusicPage.vue";
import ObsPage from "./obs/ObsPage.vue";
import OrderPage from "./order/OrderPage.vue";
import PhonesPage from "./phones/PhonesPage.vue";
import { loadedBundles } from "./shell/nodecgFrame";
import SourcesPage from "./sources/SourcesPage.vue";
import SponsorsPage from "./sponsors/SponsorsPage.vue";
import StrapsPage from "./straps/StrapsPage.vue";

/** Pages that share one tab of the top bar, and have a second row of tabs under it. */
export const pageGroups = {
  picture: { title: "desk.groups.picture", icon: Tv },
  devices: { title: "desk.groups.devices", icon: Cable },
  archive: { title: "deskHistory.title", icon: History },
};

export interface DeskPage {
  /** A game's page has the game's name, and opens when that game goes on air. */
  name: string;
  /** The string key of its tab. */
  title: string;
  icon: Component;
  group?: keyof typeof pageGroups;
  /** Mounted only once there is a view, so it may call `useView`. */
  component: Component;
  /** Where Help opens: a chapter of `docs/manual`, and perhaps an anchor in it. */
  manual: string;
}

const strapsPage: DeskPage = {
  name: "straps",
  group: "picture",
  title: "desk.straps",
  icon: Captions,
  component: StrapsPage,
  manual: "stream#straps",
};

/** In order. A group's tab stands where its first page does. The top bar has room for seven tabs. */
export const pages: DeskPage[] = [
  ...GAME_NAMES.map((name) => ({
    name,
    title: `games.${name}.title`,
    icon: deskOf(name).icon,
    component: deskOf(name).page,
    manual: deskOf(name).manual ?? "first-show",
  })),
  { name: "packs", title: "deskLibrary.tab", icon: Library, component: PacksPage, manual: "questions" },
  {
    name: "look",
    group: "picture",
    title: "deskLook.title",
    icon: Palette,
    component: LookPage,
    manual: "evening#look",
  },
  {
    name: "order",
    group: "picture",
    title: "deskOrder.title",
    icon: ListVideo,
    component: OrderPage,
    manual: "evening#order",
  },
  {
    name: "sponsors",
    group: "picture",
    title: "deskSponsors.title",
    icon: Handshake,
    component: SponsorsPage,
    manual: "evening#sponsors",
  },
  {
    name: "music",
    group: "picture",
    title: "deskMusic.title",
    icon: Music,
    component: MusicPage,
    manual: "evening#music",
  },
  {
    name: "sources",
    group: "picture",
    title: "deskSources.title",
    icon: Layers,
    component: SourcesPage,
    manual: "stream#sources",
  },
  {
    name: "obs",
    group: "picture",
    title: "deskObs.title",
    icon: Clapperboard,
    component: ObsPage,
    manual: "stream#obs",
  },
  {
    name: "faces",
    group: "picture",
    title: "deskFaces.title",
    icon: ScanFace,
    component: FacesPage,
    manual: "stream#faces",
  },
  ...(loadedBundles?.includes(STRAPS_BUNDLE) === false ? [] : [strapsPage]),
  {
    name: "phones",
    group: "devices",
    title: "deskPhones.title",
    icon: Smartphone,
    component: PhonesPage,
    manual: "hall#phones",
  },
  {
    name: "audience",
    group: "devices",
    title: "deskAudience.title",
    icon: UsersRound,
    component: AudiencePage,
    manual: "audience",
  },
  {
    name: "controls",
    group: "devices",
    title: "deskControls.title",
    icon: Gamepad2,
    component: ControlsPage,
    manual: "hall#controls",
  },
  {
    name: "deck",
    group: "devices",
    title: "deskDeck.title",
    icon: Grip,
    component: DeckPage,
    manual: "hall#deck",
  },
  {
    name: "check",
    title: "deskCheck.title",
    icon: ListChecks,
    component: CheckPage,
    manual: "first-show#check",
  },
  {
    name: "history",
    group: "archive",
    title: "deskHistory.all",
    icon: History,
    component: HistoryPage,
    manual: "trouble#history",
  },
  {
    name: "backup",
    group: "archive",
    title: "deskBackup.title",
    icon: DatabaseBackup,
    component: BackupPage,
    manual: "trouble#backup",
  },
];
