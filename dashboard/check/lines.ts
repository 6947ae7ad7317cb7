import type { CheckFacts, TrialResult } from "../../schemas/check";
import { GAME_NAMES } from "../../schemas/games";
import type { Phrase } from "../../schemas/phrase";
import { PROBLEMS } from "../../schemas/problemKinds";
import type { HostView } from "../../schemas/protocol";
import { gameOnAir } from "../../schemas/show";
import { controlsLamp } from "../controls/lamp";
import { troubleOf } from "../faces/trouble";
import { isTunnelDown } from "../phones/lamp";

/** `desk` is this browser, which tries a file when no page is on air. `place` is the file's cell. */
export interface FileTrial extends TrialResult {
  place: string;
  desk?: boolean;
}

/** What the check has found out, beside the view. */
export interface Findings {
  facts: CheckFacts | null;
  /** One for each of the pack's files that has been tried. */
  trials: FileTrial[];
  /** The producer's word on the test sound, and the outputs that there were then. */
  heard: { yes: boolean; outputs: string } | null;
}

/** `todo` waits for the producer or for the check itself; `unused` is something that this show does without. */
export type LineState = "good" | "bad" | "todo" | "unused";

export interface Verdict {
  state: LineState;
  /** A string key under the line's own. */
  says: string;
  values?: Record<string, string | number>;
  /** The server's own words for what is wrong. */
  cause?: Phrase;
  /** A remark that does not keep the show from being ready. */
  aside?: Pick<Verdict, "says" | "values">;
  /** Remarks of the same sort on the pack, each with its places. */
  doubts?: { label: Phrase; names: string }[];
  /** The page that mends it. */
  page?: string;
}

export type Line = Verdict & { name: keyof typeof JUDGES };

/** A long evening's journal takes a few megabytes, but a pack with films takes hundreds. */
const LEAST_FREE_BYTES = 500e6;
const MOST_NAMED = 4;
/** Safari gained Ogg in 18.4, WebM on iPhones in 17.4 and AVIF in 16, and lacks Matroska. */
const NOT_FOR_EVERY_IPHONE = /\.(ogg|oga|opus|webm|mkv|avif)$/;
const PACK_FAULTS = ["unplayable", "empty", "unanswered"] as const;

const verdictIn =
  (state: LineState) =>
  (says: string, more: Partial<Verdict> = {}): Verdict => ({ state, says, ...more });
const good = verdictIn("good");
const bad = verdictIn("bad");
const todo = verdictIn("todo");
const unused = verdictIn("unused");

function listed(all: string[]): { names: string } {
  const names = all.slice(0, MOST_NAMED).join("; ");
  return { names: all.length > MOST_NAMED ? `${names} (+${all.length - MOST_NAMED})` : names };
}

export function outputsOf({ screens }: HostView): "both" | "stream" | "room" | "none" {
  const { stream, room } = screens.sound;
  if (stream) return room ? "both" : "stream";
  return room ? "room" : "none";
}

function game(view: HostView): Verdict {
  const playing = gameOnAir(view);
  const page = view.onAir ?? GAME_NAMES[0];
  if (!playing) return bad("none", { page });
  const { rehearsed, host, parts } = view.rehearsal;
  if (rehearsed.includes(page)) return bad("rehearsal", { page });
  if (playing.phase === "over") return bad("over", { page });
  if (host) return bad("botHost");
  if (parts.length === 0) return good("ready", { values: { game: page, n: playing.players.length } });
  return view.playing?.tables
    ? bad("bots.tables", { values: listed(parts.map((part) => `${part + 1}`)) })
    : bad("bots.seats", { values: listed(view.seated.filter((_, seat) => parts.includes(seat))) });
}

function pack(view: HostView, { facts }: Findings): Verdict {
  if (!view.playing) return todo("noGame");
  if (!facts?.pack) return todo("reading");
  const survey = facts.pack;
  const fault = PACK_FAULTS.find((name) => survey[name].length > 0);
  const doubts = survey.doubts.map(({ code, places }) => ({
    label: PROBLEMS[code].label,
    ...listed(places),
  }));
  if (fault) return bad(fault, { values: listed(survey[fault]), doubts, page: "packs" });
  const values = { title: survey.title, n: survey.questions };
  return good("ready", { values, ...(doubts.length > 0 && { doubts, page: "packs" }) });
}

function media(view: HostView, { facts, trials }: Findings): Verdict {
  if (!view.playing) return todo("noGame");
  if (!facts?.pack) return todo("reading");
  const { files } = facts.pack;
  if (files.length === 0) return unused("none");

  if (trials.some(({ stream }) => stream === null)) return bad("noAnswer.stream", { page: "obs" });
  if (trials.some(({ room }) => room === null)) return bad("noAnswer.room");
  const broken = trials.filter(({ stream, room, desk }) => [stream, room, desk].includes(false));
  if (broken.length > 0) {
    const says = broken.some(({ stream }) => stream === false) ? "brokenOnStream" : "broken";
    return bad(says, { values: listed(broken.map(({ place }) => place)), page: "packs" });
  }
  if (trials.length < files.length)
    return view.playing.isAsking
      ? todo("waiting")
      : todo("trying", { values: { tried: trials.length, total: files.length } });

  const inStream = trials.every(({ stream }) => stream);
  const inRoom = trials.every(({ room }) => room);
  const where = inStream ? (inRoom ? "both" : "stream") : inRoom ? "room" : "desk";
  const risky = files.filter(({ name }) => NOT_FOR_EVERY_IPHONE.test(name)).map(({ place }) => place);
  const warns = view.phones.status === "on" && risky.length > 0;
  return good(`ready.${where}`, {
    values: { n: files.length },
    aside: warns ? { says: "iPhones", values: listed([...new Set(risky)]) } : undefined,
  });
}

function graphic({ screens, panic }: HostView): Verdict {
  if (panic) return bad("panic");
  if (screens.graphics === 0) return bad("none", { page: "obs" });
  return good(screens.inObs > 0 ? "inObs" : "inWindow");
}

function sound(view: HostView, { heard }: Findings): Verdict {
  const outputs = outputsOf(view);
  if (view.panic) return todo("panic");
  if (outputs === "none") return bad("none", { page: "obs" });
  if (heard?.outputs !== outputs) return todo(`ask.${outputs}`);
  return heard.yes ? good(`heard.${outputs}`) : bad("unheard");
}

function obs({ obs: { status, cause, live, missing, scenes, automation }, screens }: HostView): Verdict {
  const page = "obs";
  if (status === "off") return unused("off", { page });
  if (status === "error") return bad("error", { cause: cause?.text, page });
  if (!live) return todo("connecting");
  if (missing.length > 0) return bad("missing", { values: listed(missing), page });
  if (!live.hasBrowserSource) return bad("noBrowser", { page });
  if (!live.local && screens.inObs === 0) return bad("remote", { page });
  if (live.local && live.graphics.length === 0) return bad("noGraphic", { page });
  if (screens.inObs === 0) return bad("notLoaded", { values: listed(live.graphics), page });
  const silent = Object.keys(live.mediaFaults);
  if (silent.length > 0) return bad("silent", { values: listed(silent), page });
  if (live.graphics.length > 0 && !live.graphicOnAir)
    return todo("offAir", { values: { scene: live.program }, page });
  const n = automation ? new Set(Object.values(scenes)).size : 0;
  return n > 0 ? good("ready", { values: { n } }) : good("manual");
}

function phones(view: HostView): Verdict {
  const { status, problem, guests, tunnel, unreached } = view.phones;
  const page = "phones";
  if (status === "off") return unused("off", { page });
  if (status === "error") return bad("error", { cause: problem ?? undefined, page });
  if (isTunnelDown(tunnel)) return bad("tunnel", { page });
  if (unreached) return bad(unreached, { page });
  const dropped = view.phones.dropped.length;
  if (dropped > 0) return bad("dropped", { values: { n: dropped }, page });
  return guests > 0 ? good("ready", { values: { n: guests } }) : todo("nobody", { page });
}

function buttons({ playing, seated, controls, check }: HostView): Verdict {
  const page = "controls";
  if (controlsLamp(controls) === "error") return bad("unplugged", { page });
  if (!playing) return todo("noGame");
  if (playing.hasButtons === null && controlsLamp(controls) === "on") return good("pads");
  if (!playing.hasButtons) return unused("notUsed");
  const unheard = seated.filter((_, seat) => !check.presses[seat]);
  if (unheard.length === 0) return good("ready");
  if (check.testing) return todo("testing");
  return unheard.length === seated.length
    ? todo("untested")
    : bad("unheard", { values: listed(unheard), page });
}

function disk({ backup }: HostView, { facts }: Findings): Verdict {
  const page = "backup";
  if (backup.notices.some(({ kind }) => kind === "damageFound")) return bad("damaged", { page });
  if (backup.disk === "full" || backup.disk === "failing") return bad("failing", { page });
  if (backup.waiting) return bad("restoring", { page });
  if (!facts) return todo("reading");
  const { freeBytes } = facts;
  if (freeBytes === null) return unused("unknown");
  if (freeBytes < LEAST_FREE_BYTES)
    return bad("low", { values: { size: Math.floor(freeBytes / 1e6) }, page: "packs" });
  return good("ready", { values: { size: Math.floor(freeBytes / 1e8) / 10 } });
}

function order({ orderOutlook, orders, order: { steps }, obs: { live } }: HostView): Verdict {
  const page = "order";
  const at = orderOutlook.steps.findIndex(({ isFaulty }) => isFaulty);
  const cause = orderOutlook.steps[at]?.obstacle;
  const numbers = orderOutlook.steps.flatMap(({ isFaulty }, step) => (isFaulty ? `${step + 1}` : []));
  if (cause)
    return bad("faulty", { values: { ...listed(numbers), n: numbers.length, first: at + 1 }, cause, page });
  const scenes = steps.flatMap((step) => ("scene" in step && step.scene) || []);
  const missing = scenes.filter((scene) => live && !live.scenes.includes(scene));
  if (missing.length > 0) return bad("noScene", { values: listed(missing), page });
  return orders.checking ? todo("trying") : good("ready", { values: { n: steps.length } });
}

function faces({ obs }: HostView): Verdict {
  const page = "faces";
  const trouble = troubleOf(obs);
  if (trouble) return trouble === "offAir" ? todo(trouble, { page }) : bad(trouble, { page: "obs" });
  const faulty = Object.keys(obs.placing.faults).flatMap((face) => obs.faces[face] ?? []);
  if (faulty.some(({ link }) => link)) return bad("link", { page });
  const sources = [...new Set(faulty.flatMap(({ source }) => source ?? []))];
  return sources.length > 0
    ? bad("noPicture", { values: listed(sources), page })
    : good("ready", { values: { n: Object.keys(obs.faces).length } });
}

function audience({ playAlong: { problem, chats, link } }: HostView): Verdict {
  const page = "audience";
  const wanted = Object.values(chats).filter(({ state }) => state !== "off");
  const cause = problem ?? wanted.find(({ state }) => state === "error")?.problem;
  if (cause) return bad("error", { cause, page });
  if (wanted.some(({ state }) => state === "connecting")) return todo("connecting");
  return link || wanted.length > 0 ? good("ready") : bad("noWayIn", { page });
}

const JUDGES = { game, pack, media, order, graphic, sound, obs, faces, phones, audience, buttons, disk };

export function linesOf(view: HostView, findings: Findings): Line[] {
  return (Object.keys(JUDGES) as Line["name"][])
    .filter((name) => view.playing?.hasPack !== false || (name !== "pack" && name !== "media"))
    .filter((name) => name !== "order" || view.order.steps.length > 0)
    .filter((name) => name !== "faces" || view.cameras)
    .filter((name) => name !== "audience" || view.playAlong.on)
    .map((name) => ({ name, ...JUDGES[name](view, findings) }));
}
