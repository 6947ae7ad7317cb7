import { createHash } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { MediaStore } from "../../extension/media/store";
import { createOrderKeeper } from "../../extension/order/keeper";
import { SlideFiles } from "../../extension/order/slideFiles";
import { filesOfOrders } from "../../extension/order/stored";
import { REPEAT_MS } from "../../extension/show/actions";
import { builtInPacks } from "../../packs/builtIn";
import { openShow } from "../support/show";

const [ROUND] = builtInPacks["general-en"].rounds;
const TWO_ROUNDS = {
  ...builtInPacks["general-en"],
  authors: ["Ann"],
  rounds: [ROUND, { ...ROUND, name: "Second" }],
};
const QUIZ = { type: "quiz.start", pack: "general-en", players: ["Ann", "Bob"] };
const BANKO = { type: "banko.start", players: [..."ABCD"], rules: { rounds: 2 } };
const slide = (heading: string, more = {}) => ({ slide: { heading, ...more } });

function openEvening() {
  const phones: { link?: string } = {};
  const pages = { graphics: 0, cannotPlay: new Set<string>() };
  const backstage = { invitation: () => phones.link, faultOf: (file: string) => files?.faultOf(file) };
  let files: SlideFiles | undefined = undefined;
  const rig = openShow({ pack: () => TWO_ROUNDS, backstage });
  const store = new MediaStore(join(dirname(rig.file), "media"));
  files = new SlideFiles(store);
  const screens: any = {
    status: () => pages,
    trials: { run: async ({ name }: any) => ({ stream: !pages.cannotPlay.has(name) }) },
  };
  const keep = () => rig.show.addService(createOrderKeeper({ ...rig, files, screens }));
  keep();

  const evening = {
    rig,
    phones,
    pages,
    store,
    view: () => rig.show.hostView(),
    /** The step, and what the audience sees. */
    at() {
      const { order, screen, slide, onAir } = evening.view();
      return [order.current, slide?.heading ?? (screen === "game" ? onAir : screen)];
    },
    set: (...steps: object[]) => rig.play({ type: "order.set", steps }),
    go: (to: number) => rig.play({ type: "order.go", to }),
    async press(name = "next", role?: "projector") {
      await rig.clock.advance(REPEAT_MS);
      const reply = await rig.show.act({ name }, role);
      return reply.ok ? evening.at() : reply.code;
    },
    file(contents: string) {
      const name = `${createHash("sha256").update(contents).digest("hex")}.png`;
      writeFileSync(join(store.folder, name), contents);
      return name;
    },
    faulty: () => evening.view().orderOutlook.steps.flatMap(({ isFaulty }, at) => (isFaulty ? at : [])),
    async restart() {
      await rig.restart();
      keep();
    },
  };
  return evening;
}

describe("walking the running order", () => {
  it("goes through cards, their pages, slides and a game on one button, and ends", async () => {
    const { rig, set, go, at, press } = openEvening();
    await rig.play(QUIZ);
    await set(
      { card: "soon" },
      slide("Hello"),
      { card: "players" },
      { game: "quiz" },
      { card: "results" },
      slide("Bye"),
    );
    await go(0);
    expect(at()).toEqual([0, "soon"]);
    expect([await press(), await press(), await press()]).toEqual([
      [1, "Hello"],
      [2, "players"],
      [2, "players"],
    ]);
    expect(await press("next", "projector")).toEqual([3, "quiz"]);

    await rig.play({ type: "quiz.pick", theme: 0, row: 0 });
    expect([await press(), rig.quiz().phase]).toEqual([[3, "quiz"], "buzzing"]);
    await rig.play({ type: "quiz.finish" });
    expect([await press(), await press()]).toEqual([
      [4, "results"],
      [5, "Bye"],
    ]);
    expect(await press("order-next")).toBe("action.unavailable");
    expect(await press("order-back")).toEqual([4, "results"]);
  });

  it("changes nothing for a host who has a list but does not follow it", async () => {
    const { rig, set, press } = openEvening();
    await set(slide("Hello"), { game: "quiz" });
    await rig.play(QUIZ, { type: "show.screen", screen: "title" });
    expect([await press(), await press()]).toEqual([[null, "quiz"], "action.unavailable"]);
  });

  it("tells the public only of the slide that is on air", async () => {
    const { rig, set, go } = openEvening();
    await set({ ...slide("First"), scene: "Backstage" }, slide("Surprise"), { card: "title" });
    await go(0);
    expect(JSON.stringify(rig.show.publicView())).not.toMatch(/Surprise|Backstage/);
    expect([rig.show.publicView().slide?.heading, rig.show.slideScene()]).toEqual(["First", "Backstage"]);
    await go(2);
    expect([rig.show.publicView().slide, rig.show.slideScene()]).toEqual([null, undefined]);
  });

  it("stops a question's clock behind a slide", async () => {
    const { rig, set, go } = openEvening();
    await rig.play(QUIZ, { type: "quiz.pick", theme: 0, row: 0 }, { type: "quiz.open" });
    await set(slide("Advert"));
    await go(0);
    await rig.clock.advance(600_000);
    expect([rig.quiz().phase, rig.quiz().clock?.endsAt]).toEqual(["buzzing", null]);
  });

  it("waits at a game that has not been started, which is then set up behind the slide", async () => {
    const { rig, set, at, press } = openEvening();
    await set(slide("Hello"), { game: "quiz" }, slide("Bye"));
    expect([await press(), await press()]).toEqual([[0, "Hello"], "order.notStarted"]);
    await rig.play(QUIZ);
    expect([at(), await press()]).toEqual([
      [0, "Hello"],
      [1, "quiz"],
    ]);
  });

  it("opens a step's round, and has the button back only until the next round is touched", async () => {
    const { rig, set, go, press, view } = openEvening();
    await rig.play(QUIZ);
    await set(
      { game: "quiz", round: 0 },
      { card: "break" },
      { game: "quiz", round: 1 },
      { game: "quiz", round: 9 },
    );
    await go(2);
    expect(rig.quiz().round).toBe(1);
    await go(0);
    expect([rig.quiz().round, view().orderOutlook.hasTurn]).toEqual([0, false]);
    await rig.play({ type: "quiz.goToRound", round: 1 });
    expect(view().orderOutlook.hasTurn).toBe(true);
    await rig.play({ type: "quiz.pick", theme: 0, row: 0 });
    expect(view().orderOutlook.hasTurn).toBe(false);
    await rig.play({ type: "show.undo" });
    expect([await press(), await press()]).toEqual([
      [1, "break"],
      [2, "quiz"],
    ]);
    expect(await rig.refusal({ type: "order.go", to: 3 })).toBe("order.noRound");
  });

  it("takes a break after a round of Banko, before the next bell", async () => {
    const { rig, set, go, press, view } = openEvening();
    await rig.play(BANKO);
    await set({ game: "banko", round: 0 }, { card: "break" }, { game: "banko" });
    await go(0);
    await rig.play(
      { type: "banko.bell" },
      { type: "banko.bell" },
      { type: "banko.result", table: 0, scores: [9, 5] },
    );
    expect([await press(), await press(), await press()]).toEqual([
      [0, "banko"],
      [1, "break"],
      [2, "banko"],
    ]);
    expect(view().banko).toMatchObject({ round: 1, phase: "seating" });
  });

  it("calls a game of Bunco by its name, and says that a round's step plays those before it", async () => {
    const { rig, set, view } = openEvening();
    await set({ game: "banko", round: 5 }, { game: "banko" });
    const titles = () => view().orderOutlook.steps.map(({ title }) => title.en);
    expect(titles()).toEqual(["Banko: through round 6", "Banko"]);
    await rig.play({ ...BANKO, rules: { name: "bunco" } });
    expect(titles()).toEqual(["Bunco: through round 6", "Bunco"]);
  });

  it("introduces the players of the game that comes next", async () => {
    const { rig, set, go, view } = openEvening();
    await rig.play(BANKO, QUIZ);
    await set({ game: "quiz" }, { card: "players" }, { game: "banko" });
    await go(1);
    expect(view()).toMatchObject({ screen: "players", onAir: "banko" });
  });

  it("returns from a card called up by hand, and follows a host who goes straight to the game", async () => {
    const { rig, set, go, at, press } = openEvening();
    await rig.play(QUIZ);
    await set(slide("Hello"), slide("Advert"), { game: "quiz" }, slide("Bye"));
    await go(0);
    expect([await press("title"), await press("title")]).toEqual([
      [0, "title"],
      [0, "Hello"],
    ]);
    await rig.play({ type: "show.screen", screen: "game" });
    expect(at()).toEqual([2, "quiz"]);
    await go(3);
    await rig.play(QUIZ);
    expect(at()).toEqual([null, "quiz"]);
  });

  it("starts the second game behind the first one's results and authors", async () => {
    const { rig, set, go, at, press, view } = openEvening();
    await rig.play(QUIZ, { type: "quiz.finish" });
    await set({ game: "quiz" }, { card: "results" }, { card: "authors" }, { game: "banko" });
    await go(1);
    await rig.play(BANKO);
    expect([at(), view().onAir]).toEqual([[1, "results"], "quiz"]);
    expect([await press(), await press()]).toEqual([
      [2, "authors"],
      [3, "banko"],
    ]);
  });

  it("waits for a new game instead of showing last week's players and winner", async () => {
    const { rig, set, press, faulty } = openEvening();
    await rig.play(QUIZ, { type: "quiz.finish" });
    await set(slide("Hello"), { card: "players" }, { game: "quiz" });
    expect([await press("order-next"), await press(), faulty()]).toEqual([[0, "Hello"], "order.played", [2]]);
    await rig.play(QUIZ);
    expect([await press(), faulty()]).toEqual([[1, "players"], []]);
  });

  it("goes back to the game's step when its end is undone under the results", async () => {
    const { rig, set, go, at } = openEvening();
    await rig.play(QUIZ, { type: "quiz.finish" });
    await set({ game: "quiz" }, { card: "results" });
    await go(1);
    await rig.play({ type: "show.undo" });
    expect(at()).toEqual([0, "quiz"]);
  });

  it("takes a countdown up where it is after another card", async () => {
    const { set, go, press, view } = openEvening();
    await set({ card: "soon", minutes: 5 });
    await go(0);
    const { endsAt } = view().card;
    await press("title");
    expect([await press(), view().card.endsAt]).toEqual([[0, "soon"], endsAt]);
  });

  it("refuses a desk's step once another desk has moved on", async () => {
    const { rig, set, view } = openEvening();
    await set(slide("One"), slide("Two"), slide("Three"));
    const { revision } = view();
    await rig.show.submit({ type: "order.go", to: 2 }, { saw: { page: "left", revision } });
    for (const command of [
      { type: "order.go", to: 0 },
      { type: "order.set", steps: [] },
    ])
      expect(await rig.show.submit(command, { saw: { page: "right", revision } })).toMatchObject({
        code: "stale",
      });
  });
});

describe("editing and keeping it", () => {
  it("keeps its place through a reordering, a correction and a restart", async () => {
    const evening = openEvening();
    const { rig, set, go, at, view } = evening;
    await set(slide("One"), slide("Twoo"), slide("Three"));
    await go(1);
    await set(slide("Three"), slide("One"), slide("Twoo"));
    expect(at()).toEqual([2, "Twoo"]);
    const steps = [slide("Three"), slide("One"), slide("Two")];
    await rig.play({ type: "order.set", steps, current: 2 });
    await evening.restart();
    expect([at(), view().order]).toEqual([[2, "Two"], { steps, current: 2 }]);
    await set(slide("Other"));
    expect(at()).toEqual([null, "Two"]);
  });

  it("saves an evening for next week, with its files", async () => {
    const evening = openEvening();
    const { rig, set, view } = evening;
    const picture = evening.file("logo");
    await set(slide("Advert", { picture }));
    await rig.play({ type: "order.save", name: "Friday" });
    await set();
    await evening.restart();
    expect([view().orders.saved, filesOfOrders(rig.journal)]).toEqual([
      [{ name: "Friday", isLoaded: false }],
      [picture],
    ]);
    await rig.play({ type: "order.load", name: "Friday" }, { type: "order.forget", name: "Friday" });
    expect(view().order).toEqual({ steps: [slide("Advert", { picture })], current: null });
    expect(await rig.refusal({ type: "order.load", name: "Friday" })).toBe("order.notSaved");
  });

  it.each([
    [{ card: "lunch" }, "steps.0: card: "],
    [{ card: "slide" }, "steps.0: card: "],
    [{ card: "title", minutes: 3 }, "only soon and break"],
    [{ slide: {} }, "slide.heading"],
    [slide("Pay", { qr: "я".repeat(151) }), "at most 300 bytes"],
    [{ game: "chess" }, "steps.0: game: "],
    [null, "a card, a slide or a game"],
  ])("names what is wrong with the step %j, and keeps the list", async (step, cause) => {
    const { rig, set, view } = openEvening();
    await set(slide("Kept"));
    expect(await rig.show.submit({ type: "order.set", steps: [step] })).toMatchObject({
      code: "malformed",
      message: expect.stringContaining(cause),
    });
    expect(view().order.steps).toEqual([slide("Kept")]);
  });
});

describe("what cannot go on air", () => {
  it("is flagged and passed over: a file that is gone, damaged or does not play, and an empty slide", async () => {
    const evening = openEvening();
    const { rig, store, set, go, press } = evening;
    const [gone, damaged, unplayable, sound] = ["a", "b", "c", "d"].map(evening.file);
    rmSync(join(store.folder, gone));
    writeFileSync(join(store.folder, damaged), "half");
    evening.pages.cannotPlay.add(unplayable);
    const pictures = [gone, damaged, unplayable].map((picture) => slide("Bad", { picture }));
    await set(
      slide("First"),
      ...pictures,
      slide(" "),
      { card: "results" },
      slide("Good", { picture: sound }),
    );
    await expect.poll(evening.faulty).toEqual([1, 2, 3, 4]);
    await go(0);
    expect(await press()).toEqual([6, "Good"]);
    expect(await rig.refusal({ type: "order.go", to: 1 })).toBe("order.missingFile");
    expect(await rig.refusal({ type: "order.go", to: 2 })).toBe("order.brokenFile");

    evening.file("b");
    evening.pages.cannotPlay.clear();
    await rig.play({ type: "order.check" });
    await expect.poll(evening.faulty).toEqual([1, 4]);
  });

  it("shows the phones' code only on its card, and follows a new link", async () => {
    const { rig, phones } = openEvening();
    const show = { type: "show.screen", screen: "invitation" };
    expect(await rig.refusal(show)).toBe("card.noPhones");
    phones.link = "http://hall/?key=old";
    await rig.play(show);
    expect(rig.show.publicView().invitation).toBe(phones.link);
    phones.link = "http://hall/?key=new";
    rig.show.statusChanged();
    expect(rig.show.publicView().invitation).toBe(phones.link);
    await rig.play({ type: "show.screen", screen: "title" });
    expect(JSON.stringify(rig.show.publicView())).not.toContain("key=");
  });
});
