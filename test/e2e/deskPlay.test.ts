import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { plantAddOn } from "../install/addOn";
import { launchBrowser } from "../support/browser";
import { gridPack, openDesk, type Desk } from "../support/desk";
import { scratchFolder, startTablo, type Tablo } from "../support/server";

const NO_CLOCKS = { buzzSeconds: 0, answerSeconds: 0, falseStartMs: 0 };
const SPECIALS = { "0-1": { kind: "cat", cat: { theme: "Pets", price: 40 } }, "1-1": { kind: "auction" } };

const data = scratchFolder();
let tablo: Tablo, browser: Browser, desk: Desk, graphic: Page, pack: string;

beforeAll(async () => {
  // With an add-on, NodeCG's bar stays above the desk.
  await plantAddOn(join(data, "nodecg/bundles"), "ticker");
  [tablo, browser] = await Promise.all([startTablo({ data }), launchBrowser()]);
  pack = await tablo.uploadPack(gridPack({ specials: SPECIALS }));
  graphic = await browser.newPage({ viewport: { width: 640, height: 360 }, reducedMotion: "reduce" });
  await graphic.goto(tablo.urls.programme);
  desk = await openDesk(browser, tablo);
});
afterEach(() => expect(desk.errors).toEqual([]));
afterAll(async () => {
  await Promise.all([browser?.close(), tablo?.stop()]);
  rmSync(data, { recursive: true });
});

const quiz = async () => (await tablo.state()).quiz;
const scores = async () => (await quiz()).players.map((player: any) => player.score);
const onAir = (testId: string) =>
  expect.poll(() => graphic.getByTestId(testId).allTextContents().then(String));
const phaseOnAir = (phase: string) => graphic.locator(`[data-phase="${phase}"]`).waitFor();

/** Starts a game and plays its first moves through the API. */
async function given(moves: [string, object?][], game: object = {}) {
  const players = ["Ann", "Boris", "Clara"];
  await tablo.command({ type: "quiz.start", pack, players, rules: NO_CLOCKS, ...game });
  for (const [verb, fields] of moves) await tablo.command({ type: `quiz.${verb}`, ...fields });
  await desk.caughtUp();
}
const OPENED: [string, object?][] = [["pick", { theme: 0, row: 0 }], ["open"]];
const withScores = (...points: number[]) =>
  points.map((delta, player): [string, object] => ["adjust", { player, delta }]);

it("plays a whole game with the mouse, from naming the players to the winner on air", async () => {
  await desk.frame.getByRole("radio", { name: /Grid 2 by 2/ }).check();
  for (const [seat, name] of ["Ann", "Boris", "Clara"].entries()) await desk.get(`name-${seat}`).fill(name);
  for (const clock of ["buzzSeconds", "answerSeconds"]) await desk.get(clock).fill("0");
  await desk.get("start").click();
  await phaseOnAir("board");

  await desk.get("cell-0-0").click();
  await onAir("question").toContain("Question 0-0?");
  expect(await desk.text("desk-answer")).toBe("Answer 0-0");
  expect(await graphic.content()).not.toContain("Answer 0-0");
  await desk.action("next").click();
  await desk.phase("buzzing");
  await desk.press("3");
  await desk.action("wrong").click();
  await expect.poll(() => desk.text("player-2")).toContain("locked out");
  await desk.press("1");
  await desk.action("correct").click();
  await onAir("answer").toContain("Answer 0-0");
  await desk.action("next").click();

  await desk.get("cell-0-1").click();
  await phaseOnAir("cat");
  await desk.phase("cat");
  expect(await desk.action("choose-1").count()).toBe(0);
  await desk.action("choose-2").click();
  for (const action of ["next", "next", "correct", "next"]) await desk.action(action).click();
  await onAir("score-1").toBe("40");

  await desk.get("cell-1-1").click();
  await desk.phase("auction");
  expect(await desk.action("bid-pass").isDisabled()).toBe(true);
  await desk.get("bid-amount").fill("25");
  expect(await desk.get("bid-place").isDisabled()).toBe(true);
  await desk.get("bid-amount").fill("30");
  await desk.get("bid-place").click();
  for (const action of ["next", "next", "correct", "next"]) await desk.action(action).click();

  await desk.get("cell-1-0").click();
  for (const action of ["next", "next", "next"]) await desk.action(action).click();
  await onAir("winner").toContain("Boris");
  await onAir("score-1").toBe("70");
  expect(await scores()).toEqual([10, 70, -10]);
  await expect.poll(() => desk.text("prompt")).toBe("Boris wins");
});

it("plays a game by keyboard alone, straight after the dashboard opens", async () => {
  await given(withScores(100, 100, 100));
  await desk.reload();
  async function keys(phase: string, ...pressed: string[]) {
    await desk.press(...pressed);
    await desk.phase(phase);
  }
  await keys("reading", "ArrowDown", "ArrowDown", "Enter");
  expect(await desk.text("desk-question")).toBe("Question 1-0?");
  await keys("buzzing", "Space");
  await keys("answering", "2");
  await keys("reveal", "y");
  await keys("board", "Space");

  await keys("auction", "Enter");
  await desk.press("a", "5", "0", "Enter");
  await expect.poll(() => desk.text("prompt")).toBe("Who bids next?");
  await keys("announce", "Shift+Digit3", "b", "x", "v");
  await keys("answering", "Space", "Space");
  await keys("board", "n", "Space");

  await keys("cat", "Enter");
  await keys("board", "Shift+Digit1", "Space", "Space", "y", "Space");
  await keys("reading", "Enter");
  await keys("over", "Space", "Space", "Space");
  expect(await scores()).toEqual([140, 0, 100]);

  await desk.press("g", "Shift+Enter");
  await desk.phase("board");
});

it("keeps the keys after a click on NodeCG's bar or on the preview", async () => {
  await given([["pick", { theme: 0, row: 0 }]]);
  await desk.page.locator("#mainLogo").click();
  await desk.press("Space");
  await desk.phase("buzzing");
  await desk.press("2");
  await desk.phase("answering");
  const preview = (await desk.frame.locator("iframe").boundingBox())!;
  await desk.page.mouse.click(preview.x + 50, preview.y + 50);
  await desk.press("y");
  await expect.poll(scores).toEqual([0, 10, 0]);
});

it("pays once for a double click on Correct, and leaves the answer on air", async () => {
  await given([...OPENED, ["buzz", { player: 0 }]]);
  await desk.action("correct").dblclick();
  await desk.phase("reveal");
  await desk.settled();
  expect(await quiz()).toMatchObject({ phase: "reveal", players: [{ score: 10 }, {}, {}] });
});

it("ignores the second half of a slow double click, which lands on the next button", async () => {
  await given([...OPENED, ["buzz", { player: 0 }]]);
  await desk.action("correct").click();
  await desk.phase("reveal");
  await desk.settled();
  await desk.page.mouse.down({ clickCount: 2 });
  await desk.page.mouse.up({ clickCount: 2 });
  await desk.settled();
  expect((await quiz()).phase).toBe("reveal");
});

it("takes one step for a held Space, and does not click the focused button", async () => {
  await given([["pick", { theme: 0, row: 0 }]]);
  await desk.action("undo").focus();
  for (let repeat = 0; repeat < 3; repeat++) {
    await desk.page.keyboard.down("Space");
    await desk.phase("buzzing");
    await desk.settled();
  }
  await desk.page.keyboard.up("Space");
  await desk.settled();
  expect((await quiz()).phase).toBe("buzzing");
});

it("keeps the answer off the air when the host presses next just as someone buzzes", async () => {
  await given(OPENED);
  // In one task, so that the desk still shows "Time is up" when it is clicked.
  await desk.action("next").evaluate((next: HTMLElement) => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { code: "Digit2", bubbles: true }));
    next.click();
  });
  await desk.phase("answering");
  await desk.press("Space");
  await desk.settled();
  await phaseOnAir("answering");
  expect(await quiz()).toMatchObject({ phase: "answering", answering: 1 });
  expect(await graphic.content()).not.toContain("Answer 0-0");
});

it("takes no verdict from a click that was aimed at Time is up", async () => {
  await given(OPENED);
  await desk.frame.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const correct = document.querySelector("[data-action=correct]");
      if (!correct) return;
      watcher.disconnect();
      correct.dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true }));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await tablo.command({ type: "quiz.buzz", player: 0 });
  await desk.caughtUp();
  expect((await quiz()).phase).toBe("answering");
});

it("says why a typed bid is refused", async () => {
  await given([...withScores(60, 100, 80), ["pick", { theme: 1, row: 1 }]]);
  await desk.press("a", "2", "5", "Enter");
  const { body } = await tablo.send({ type: "quiz.bid", player: 1, bid: 25 });
  expect(await desk.text("toast")).toBe(body.message);
});

it("still knows who may answer after a reload in mid-question", async () => {
  await given([...OPENED, ["buzz", { player: 0 }], ["judge", { correct: false }]]);
  await desk.reload();
  expect(await desk.text("player-0")).toContain("locked out");
  await desk.press("1", "3");
  await expect.poll(() => desk.text("prompt")).toBe("Clara answers");
});

it("keeps two equal names apart, and shows markup in a name as text", async () => {
  await given([...OPENED, ["buzz", { player: 1 }]], { players: ["<b>Ann</b>", "<b>Ann</b>"] });
  expect(await desk.text("prompt")).toBe("<b>Ann</b> answers");
  await desk.action("correct").click();
  await onAir("score-1").toBe("10");
  await onAir("score-0").toBe("0");
  await onAir("podium-0").toContain("<b>Ann</b>");
  expect([await desk.text("desk-score-0"), await desk.text("desk-score-1")]).toEqual(["0", "10"]);
  expect(await desk.text("log")).toContain("<b>Ann</b>");
});

it("lets the host click the team when there are no buttons", async () => {
  await given(OPENED, { rules: { ...NO_CLOCKS, buttons: false } });
  await desk.get("hand-2").click();
  await expect.poll(() => desk.text("prompt")).toBe("Clara answers");
});

it("points at Wrong when the answer clock runs out, and leaves the verdict to the host", async () => {
  await given([...OPENED, ["buzz", { player: 0 }]], { rules: { ...NO_CLOCKS, answerSeconds: 0.05 } });
  await expect.poll(() => desk.action("wrong").getAttribute("class")).toContain("beckons");
  expect(await desk.action("correct").isEnabled()).toBe(true);
});

it("says what Undo will undo, and that it has paused the clock", async () => {
  await given([...OPENED, ["timeUp"]], { rules: { buzzSeconds: 3600 } });
  expect(await desk.action("undo").innerText()).toContain((await tablo.hostState()).history.undo.en);
  await desk.action("undo").click();
  await expect.poll(() => desk.text("prompt")).toBe("The clock is paused");
  await desk.press("p");
  await expect.poll(() => desk.text("prompt")).toBe("Waiting for a press");
});

it("corrects a score, renames, hands the choice over, cancels, changes round and finishes", async () => {
  await given([], { pack: await tablo.uploadPack(gridPack({ rounds: 2 })) });
  const click = (name: string | RegExp) => desk.frame.getByRole("button", { name }).click();
  await click(/^Scores/);
  await desk.get("amount-0").fill("70");
  await desk.get("subtract-0").click();
  await desk.frame.getByLabel("Name of player 3").fill("Dora");
  await desk.press("Escape");
  await onAir("podium-2").toContain("Dora");
  await desk.action("choose-3").click();
  await expect.poll(() => desk.text("prompt")).toBe("Dora chooses");

  await desk.get("cell-0-0").click();
  await click("Cancel question");
  await click("Put it back on the board");
  await desk.get("cell-0-0").click();
  await click("Cancel question");
  await click("Drop it from the game");
  await click("Rounds & finish");
  await click(/^Round 2/);
  await click("Rounds & finish");
  await click("Finish the game now");
  await desk.phase("over");
  expect(await quiz()).toMatchObject({ round: 1, rounds: [{ left: 3 }, { left: 4 }], winners: [1, 2] });
});

it("recovers desk and graphic without a reload when the server is killed in mid-auction", async () => {
  await given([...withScores(60, 100, 80), ["pick", { theme: 1, row: 1 }]]);
  await desk.action("bid-lowest").click();
  await expect.poll(() => desk.text("prompt")).toBe("Ann to bid");
  for (const page of [desk.frame, graphic]) await page.evaluate("window.neverReloaded = true");

  await tablo.kill();
  await desk.get("offline").waitFor();
  expect(await desk.action("bid-all-in").isDisabled()).toBe(true);
  await phaseOnAir("auction");
  await tablo.start();
  await desk.get("offline").waitFor({ state: "detached" });

  for (const action of ["bid-all-in", "bid-pass", "bid-pass", "next"]) await desk.action(action).click();
  await onAir("question").toContain("Question 1-1?");
  expect(await quiz()).toMatchObject({ answering: 0, stake: 60 });
  for (const page of [desk.frame, graphic]) expect(await page.evaluate("window.neverReloaded")).toBe(true);
});
