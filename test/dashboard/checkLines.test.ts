import { expect, it } from "vitest";
import { linesOf, type Findings } from "../../dashboard/check/lines";
import { createStrings } from "../../ui/i18n";

const FILE = { kind: "image", name: "a.png", place: "Rivers · 10" } as const;
const PACK = {
  title: "Rivers",
  questions: 1,
  files: [FILE],
  unplayable: [],
  empty: [],
  unanswered: [],
  doubts: [],
};
const LIVE = {
  graphics: ["Tablo"],
  hasBrowserSource: true,
  local: true,
  graphicOnAir: true,
  mediaFaults: {},
};
const FOUND: Findings = {
  facts: { freeBytes: 9e9, pack: PACK },
  trials: [{ place: FILE.place, stream: true, room: true }],
  heard: { yes: true, outputs: "both" },
};
const READY = {
  onAir: "quiz",
  panic: false,
  quiz: { phase: "board", players: [{ name: "Ann" }, { name: "Bob" }] },
  playing: { tables: null, hasPack: true, hasButtons: true },
  seated: ["Ann", "Bob"],
  rehearsal: { host: false, parts: [], rehearsed: [] },
  backup: { disk: "fine", notices: [], waiting: null },
  screens: { graphics: 2, inObs: 1, sound: { stream: true, room: true } },
  obs: { status: "connected", live: LIVE, missing: [], scenes: { board: "Game" }, automation: true },
  phones: { status: "on", guests: 1, dropped: [], tunnel: { state: "off" } },
  controls: { midi: "ready", devices: [], bindings: [] },
  order: { steps: [], current: null },
  playAlong: { on: true, problem: null, link: null, chats: { twitch: { state: "on" } } },
  check: { testing: false, presses: { 0: 1, 1: 3 } },
};
const filmed = (scene: string, faults = {}) => ({
  cameras: { pictures: {} },
  obs: {
    faces: { host: { source: "Webcam" }, "quiz-1": { link: "https://example.org" } },
    placing: { scene, faults },
  },
});
const PAD = { device: "Launchpad", unit: 0 };
const strings = createStrings("en").global as any;

/** The lines that are not green once parts of the view, or the findings, are changed. */
function troubles(changes: Record<string, object>, found: Partial<Findings> = {}) {
  const view: any = { ...READY };
  for (const [part, fields] of Object.entries(changes)) view[part] = { ...view[part], ...fields };
  const lines = linesOf(view, { ...FOUND, ...found });
  expect(lines.filter(({ name, says }) => !strings.te(`deskCheck.${name}.${says}`))).toEqual([]);
  return lines
    .filter(({ state }) => state !== "good")
    .map(({ state, name, says, page }) => [state, name, says, page].join(" ").trim());
}

it("is all green for a show that is ready", () => {
  expect(troubles({})).toEqual([]);
  expect(troubles(filmed("onAir"))).toEqual([]);
});

it.each<[string, Record<string, object>, Partial<Findings>?]>([
  ["bad audience noWayIn audience", { playAlong: { chats: { twitch: { state: "off" } } } }],
  [
    "bad audience error audience",
    { playAlong: { chats: { twitch: { state: "error", problem: { en: "Down" } } } } },
  ],
  ["todo audience connecting", { playAlong: { chats: { twitch: { state: "connecting" } } } }],
  ["bad game botHost", { rehearsal: { host: true } }],
  ["bad game bots.seats", { rehearsal: { parts: [1] } }],
  ["bad game rehearsal quiz", { rehearsal: { rehearsed: ["quiz"] } }],
  ["bad game over quiz", { quiz: { phase: "over" } }],
  ["bad pack empty packs", {}, { facts: { freeBytes: 9e9, pack: { ...PACK, empty: [FILE.place] } } }],
  ["bad obs noBrowser obs", { obs: { live: { ...LIVE, graphics: [], hasBrowserSource: false } } }],
  ["bad obs remote obs", { obs: { live: { ...LIVE, local: false } }, screens: { inObs: 0 } }],
  ["bad obs notLoaded obs", { screens: { inObs: 0 } }],
  ["todo obs offAir obs", { obs: { live: { ...LIVE, graphicOnAir: false } } }],
  ["todo faces offAir faces", filmed("offAir")],
  ["bad faces noPicture faces", filmed("onAir", { host: "missing" })],
  ["bad faces link faces", filmed("onAir", { "quiz-1": "noBrowser" })],
  ["bad disk damaged backup", { backup: { notices: [{ kind: "damageFound" }] } }],
  ["bad disk failing backup", { backup: { disk: "failing" } }],
  ["bad disk restoring backup", { backup: { waiting: { madeAt: 0, games: 1 } } }],
  [
    "bad pack unplayable packs",
    {},
    { facts: { freeBytes: 9e9, pack: { ...PACK, unplayable: [FILE.place] } } },
  ],
  ["todo media trying", {}, { trials: [] }],
  ["todo media waiting", { playing: { isAsking: true } }, { trials: [] }],
  ["bad media broken packs", {}, { trials: [{ place: FILE.place, desk: false }] }],
  ["bad media broken packs", {}, { trials: [{ place: FILE.place, stream: true, room: false }] }],
  ["bad media brokenOnStream packs", {}, { trials: [{ place: FILE.place, stream: false, room: true }] }],
  ["bad media noAnswer.stream obs", {}, { trials: [{ place: FILE.place, stream: null }] }],
  ["bad media noAnswer.room", {}, { trials: [{ place: FILE.place, stream: true, room: null }] }],
  ["bad graphic none obs", { screens: { graphics: 0 } }],
  ["todo sound ask.room", { screens: { sound: { stream: false, room: true } } }],
  ["bad sound none obs", { screens: { sound: { stream: false, room: false } } }],
  ["unused obs off obs", { obs: { status: "off", live: null } }],
  ["bad obs error obs", { obs: { status: "error", live: null } }],
  ["bad obs missing obs", { obs: { missing: ["Game"] } }],
  ["bad obs noGraphic obs", { obs: { live: { ...LIVE, graphics: [] } } }],
  ["bad obs silent obs", { obs: { live: { ...LIVE, mediaFaults: { Gong: "noFile" } } } }],
  ["bad phones dropped phones", { phones: { dropped: [0] } }],
  ["bad buttons unheard controls", { check: { presses: { 0: 1 } } }],
  [
    "bad buttons unplugged controls",
    {
      controls: {
        devices: [{ ...PAD, state: "missing" }],
        bindings: [{ control: { kind: "note", ...PAD, channel: 0, number: 1 } }],
      },
    },
  ],
  ["bad disk low packs", {}, { facts: { freeBytes: 2e8, pack: PACK } }],
])("finds %s, and nothing else", (trouble, changes, found) => {
  expect(troubles(changes, found)).toEqual([trouble]);
});

it("names the files that an older iPhone cannot play, only in a show with phones", () => {
  const files = [{ kind: "audio", name: "a.ogg", place: "Songs · 20" } as const];
  const found = { ...FOUND, facts: { freeBytes: 9e9, pack: { ...PACK, files } } };
  const media = (view: any, findings: Findings) =>
    linesOf(view, findings).find(({ name }) => name === "media");
  expect(media(READY, found)).toMatchObject({ state: "good", aside: { values: { names: "Songs · 20" } } });
  expect(media({ ...READY, phones: { status: "off" } }, found)!.aside).toBeUndefined();
  expect(media(READY, FOUND)!.aside).toBeUndefined();
});
