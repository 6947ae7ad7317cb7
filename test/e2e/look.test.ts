import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { lookTokens } from "../../schemas/theme";
import { openProgramme, soundsLoaded, startGame } from "../graphics/livePage";
import { launchBrowser } from "../support/browser";
import { expectAccessible, expectFits, openDesk, type Desk } from "../support/desk";
import { freePort, ROOT, startTablo, type Tablo } from "../support/server";

let tablo: Tablo;
let browser: Browser;
let desk: Desk;
let programme: Page;
let door: string;

const drawing = (width: number, height: number, shapes: string) => ({
  name: "drawing.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
  ),
});
const LOGO = drawing(
  60,
  20,
  '<circle cx="10" cy="10" r="9" fill="#f43"/><path d="M24 4h34v5H24zm0 8h22v4H24z" fill="#fff"/>',
);
const BACKDROP = drawing(
  16,
  9,
  '<path d="M0 0h16v9H0z" fill="#bdf"/><path d="M0 9l5-6 4 4 3-2 4 4z" fill="#275"/>',
);
const PHOTO = drawing(
  30,
  40,
  '<path d="M0 0h30v40H0z" fill="#579"/><circle cx="15" cy="15" r="7" fill="#fca"/><circle cx="15" cy="37" r="13"/>',
);

/** A quarter of a second of 8-bit sound, which no sound of ours lasts. */
function wav() {
  const samples = 2000;
  const file = Buffer.alloc(44 + samples, 140);
  file.write("RIFF....WAVEfmt ");
  file.writeUInt32LE(36 + samples, 4);
  [16, 0x10001, 8000, 8000, 0x80001].forEach((word, index) => file.writeUInt32LE(word, 16 + 4 * index));
  file.write("data", 36);
  file.writeUInt32LE(samples, 40);
  return file;
}

const button = (name: string) => desk.frame.getByRole("button", { name, exact: true });
const look = async () => (await tablo.state()).look;
const sound = async (cue: string) =>
  (await tablo.hostState()).sounds.cues.find((one: any) => one.cue === cue);
const token = (where: Locator, name: string) =>
  where.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), name);
const statusOf = async (url: string) => (await fetch(url)).status;

async function choose(name: string, file: { name: string; mimeType: string; buffer: Buffer }) {
  const choosing = desk.page.waitForEvent("filechooser");
  await desk.frame.getByRole("button", { name }).click();
  await (await choosing).setFiles(file);
}

beforeAll(async () => {
  door = `127.0.0.1:${await freePort()}`;
  [tablo, browser] = await Promise.all([
    startTablo({ args: ["--lan", door] }),
    launchBrowser(["--autoplay-policy=no-user-gesture-required"]),
  ]);
  await startGame(tablo);
  desk = await openDesk(browser, tablo);
  programme = await openProgramme(browser, tablo, { obs: true });
  await desk.press("l");
});

afterAll(async () => {
  await browser?.close();
  await tablo?.stop();
});

describe("the Look page", () => {
  it("changes the theme, the accent and a seat's colour on air", async () => {
    const stage = programme.locator("[data-theme]");
    await button("Party").click();
    await expect.poll(() => stage.getAttribute("data-theme")).toBe("party");
    await button("Studio").click();
    await desk.frame.getByLabel("Any other colour").fill("#000080");
    await desk.frame.getByLabel("Seat 2: choose a colour").fill("#00ff88");
    await expect.poll(() => token(stage, "--seat-1")).toBe("#00ff88");
    expect(await token(stage, "--metal")).toBe(
      lookTokens({ theme: "party", accent: "#000080", seats: [] })["--metal"],
    );
    await expect.poll(() => token(desk.frame.locator("main"), "--seat-1")).toBe("#00ff88");
    await button("Red").click();
  });

  it("puts a logo, a backdrop and a photo on air, and refuses what is no picture", async () => {
    await choose("Logo: choose a picture", { ...LOGO, name: "notes.svg", buffer: Buffer.from("Notes") });
    await desk.frame.getByText("notes.svg is not a picture").waitFor();
    await choose("Logo: choose a picture", LOGO);
    await choose("Backdrop: choose a picture", BACKDROP);
    await choose("Seat 2, photo: choose a picture", PHOTO);
    await programme.getByTestId("podium-1").getByTestId("photo-1").waitFor();
    await programme.getByTestId("logo").waitFor();
    await desk.get("photo-1").waitFor();
    await expect
      .poll(() => token(programme.locator("[data-theme]"), "--backdrop"))
      .toContain("/tablo/media/");
    // Its sky is nearly white.
    expect(await token(programme.locator("[data-theme]"), "--backdrop")).toMatch(/rgb\(0 0 0 \/ 0\.[67]/);
    expect((await look()).seats[1].colour).toBe("#00ff88");
  });

  it("replaces a sound, which the graphic then plays at its new volume", async () => {
    await soundsLoaded(programme);
    await choose("Replace: Right answer", {
      name: "cut.wav",
      mimeType: "audio/wav",
      buffer: wav().subarray(0, 20),
    });
    await desk.frame.getByText("cut.wav is not a sound").waitFor();
    await choose("Replace: Right answer", { name: "Гонг №1.wav", mimeType: "audio/wav", buffer: wav() });
    await desk.get("sound-right").getByText("Гонг №1.wav").waitFor();

    const auditioned = desk.page.waitForRequest((request) => request.resourceType() === "media");
    await desk.frame.getByLabel("Volume: Right answer").fill("35");
    expect((await auditioned).url()).toBe(tablo.origin + (await sound("right")).url);
    await programme.waitForFunction(() => {
      const { nodecg, createjs } = window as any;
      return nodecg.findCue("right").volume === 35 && createjs.Sound.loadComplete("right");
    });
    await tablo.command({ type: "show.sound", cue: "right" });
    await expect.poll(() => programme.evaluate("sounds")).toEqual([expect.closeTo(0.25, 2)]);
    const forGuests = await fetch(`http://${door}/sounds/right`);
    expect(Buffer.from(await forGuests.arrayBuffer())).toEqual(wav());
    expect(forGuests.headers.get("Tablo-Volume")).toBe("35");

    expect((await tablo.post("/sounds/right", "Notes")).status).toBe(415);
    expect((await tablo.post("/sounds/gong", wav())).status).toBe(404);
  });

  it("fits a laptop and passes axe, in both languages", async () => {
    await expectFits(desk, ["UL.grow"]);
    await expectAccessible(desk);
    await desk.get("desk-language").click();
    await expectFits(desk, ["UL.grow"]);
    await desk.get("desk-language").click();
    expect(desk.errors).toEqual([]);
  });
});

describe("the lower-third add-on", () => {
  let straps: Page;
  const isUp = (id: string) => straps.locator(`#${id}.up`).isVisible();

  it("is run from the desk, and shows a guest's name as text, in the show's look", async () => {
    straps = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await straps.goto(`${tablo.origin}/bundles/lower-third/graphics/index.html`);
    await desk.open("straps");
    const panel = desk.get("straps").contentFrame();
    await panel.getByLabel("Name", { exact: true }).fill("<b>Maria</b> Konstantinovna Rozhdestvenskaya");
    await panel.getByLabel("Who they are").fill("Host");
    await panel.getByRole("button", { name: "Add" }).click();
    await straps.waitForFunction("nodecg.Replicant('shown').status === 'declared'");
    await panel.getByRole("button", { name: "Show" }).click();

    // A strap leaves by itself, but keeps its words.
    await straps.locator("#person .name:not(:empty)").waitFor();
    const name = straps.locator("#person .name");
    expect(await name.textContent()).toContain("<b>Maria</b>");
    await straps.locator("#person img").waitFor();
    await straps.evaluate(() => document.fonts.ready);
    await expect.poll(() => name.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
    expect(await token(name, "--metal")).toBe(await token(programme.locator("[data-theme]"), "--metal"));
    expect(await token(name, "--deep")).toBe(await token(programme.locator("[data-theme]"), "--deep"));

    const follows = panel.getByLabel("Name whoever is answering");
    expect(await follows.isChecked()).toBe(false);
    await follows.check();

    // The keyboard is now in the add-on's own page.
    await panel.getByLabel("Who they are").press("F8");
    await expect.poll(async () => (await tablo.state()).panic).toBe(true);
    await tablo.command({ type: "show.panic", on: false });
    await desk.open("look");
  });

  it("follows whoever is answering, the language on air and a panic, and hears the verdict", async () => {
    await tablo.command({ type: "quiz.pick", theme: 0, row: 0 });
    await tablo.command({ type: "quiz.open" });
    expect(await isUp("answering")).toBe(false);
    await tablo.command({ type: "quiz.buzz", player: 1 });
    await expect.poll(() => isUp("answering")).toBe(true);
    const words = () => straps.locator("#answering p").allTextContents();
    expect(await words()).toEqual(["Bob", "Answering · 100"]);
    await tablo.command({ type: "show.look", language: "ru" });
    await expect.poll(words).toEqual(["Bob", "Отвечает · 100"]);

    for (const on of [true, false]) {
      await tablo.command({ type: "show.panic", on });
      await expect.poll(() => isUp("answering")).toBe(!on);
    }

    await straps.evaluate("nodecg.listenFor('cue', 'nodecg-tablo', (cue) => (window.heard = cue))");
    await tablo.command({ type: "quiz.judge", correct: true });
    await expect
      .poll(() => straps.evaluate("window.heard"))
      .toEqual({ name: "right", at: expect.any(Number) });
    await expect.poll(() => isUp("answering")).toBe(false);
    await straps.close();
  });
});

describe("the next day", () => {
  it("has kept the look and the sound through the library's sweep, and serves the pictures on both doors", async () => {
    const { logo, backdrop } = await look();
    await tablo.command({ type: "show.look", backdrop: null });
    expect(await statusOf(`http://${door}/media/${backdrop}`)).toBe(404);
    await tablo.kill();
    // As a month later, when neither an editor's undo nor an automatic backup holds it.
    for (const holder of ["packs/spared.json", "backups"])
      rmSync(join(tablo.data, holder), { recursive: true, force: true });
    await tablo.start();
    await expect.poll(() => readdirSync(join(tablo.data, "media"))).not.toContain(backdrop);
    expect(await statusOf(`${tablo.origin}/tablo/media/${logo}`)).toBe(200);
    await expect.poll(() => statusOf(`http://${door}/media/${logo}`)).toBe(200);
    expect(await sound("right")).toMatchObject({ file: "Гонг №1.wav", volume: 35 });
  });

  it("restores the sound, and leaves no file behind", async () => {
    await desk.caughtUp();
    await desk.frame.locator(".shell:not(.offline)").waitFor();
    await button("Restore: Right answer").click();
    await expect.poll(() => sound("right")).toMatchObject({ file: null, volume: 80, changed: false });
    const served = await (await fetch(tablo.origin + (await sound("right")).url)).arrayBuffer();
    expect(Buffer.from(served).equals(readFileSync(join(ROOT, "sounds/right.ogg")))).toBe(true);
    await expect.poll(() => readdirSync(join(tablo.data, "nodecg/assets/nodecg-tablo/sounds"))).toEqual([]);
  });

  it("shows no broken picture when a file has gone", async () => {
    const { logo, seats } = await look();
    for (const name of [logo, seats[1].photo]) rmSync(join(tablo.data, "media", name));
    await programme.close();
    programme = await openProgramme(browser, tablo);
    await programme.waitForFunction(
      (names) =>
        names.every((name) =>
          performance.getEntriesByType("resource").some((one) => one.name.endsWith(name)),
        ),
      [logo, seats[1].photo],
    );
    expect(await programme.locator("[data-testid=logo], [data-testid=photo-1]").count()).toBe(0);
    expect(await programme.getByTestId("podium-1").textContent()).toContain("Bob");
  });
});
