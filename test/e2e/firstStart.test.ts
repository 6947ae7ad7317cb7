import { networkInterfaces } from "node:os";
import type { Browser, Frame } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { launchBrowser } from "../support/browser";
import { openDesk, type Desk } from "../support/desk";
import { startTablo, type Tablo } from "../support/server";

const adapters = Object.keys(networkInterfaces()).join(" ");

let tablo: Tablo;
let browser: Browser;
let desk: Desk;
beforeAll(async () => {
  [tablo, browser] = await Promise.all([startTablo(), launchBrowser()]);
  desk = await openDesk(browser, tablo, { locale: "ru-RU" });
});
afterAll(() => Promise.all([browser.close(), tablo.stop()]));

async function everyPage() {
  const tabs = await desk.frame.locator("[data-pages]").all();
  return (await Promise.all(tabs.map((tab) => tab.getAttribute("data-pages")))).join(" ").split(" ");
}

const PRODUCTS = /Tablo|OBS|SIGame|PowerPoint|Excel|Word|Stream Deck|Bunco/g;
const FORMATS = /CSV|siq|xlsx|json|Ogg|WAV|FLAC|MIDI|USB|API|WebSocket/g;
/** Addresses, folders, colours, and the title of the English pack. */
const DATA = /\S*[/\\]\S*|#\w{6}|A Little of Everything/g;

/** All that can be read or heard there, tooltips too. */
async function englishIn(frame: Frame) {
  const outline = await frame.locator("body").ariaSnapshot();
  const shown = outline.replace(/^\s*- '?[a-z]+|\[[a-z]+(=\w+)?\]/gm, "");
  const own = [DATA, PRODUCTS, FORMATS].reduce((text, names) => text.replace(names, ""), shown);
  return (own.match(/[A-Za-z]{3,}/g) ?? []).filter((word) => !adapters.includes(word));
}

describe("a Russian host", () => {
  it("meets no English on any page, nor around the desk", async () => {
    expect(await englishIn(desk.page.mainFrame())).toEqual([]);
    expect(await desk.page.title()).toBe("Tablo");
    const found: Record<string, string> = {};
    // That page quotes the buttons of two programs that have no Russian.
    for (const name of (await everyPage()).filter((name) => name !== "deck")) {
      await desk.open(name);
      const words = await englishIn(desk.frame);
      if (words.length > 0) found[name] = [...new Set(words)].join(" ");
    }
    expect(found).toEqual({});
    await desk.open("straps");
    await desk.get("straps").contentFrame().getByRole("button", { name: "Добавить" }).waitFor();
  });

  it("finds each screen's part of the manual behind F1, in Russian, with its pictures", async () => {
    const opening = desk.page.context().waitForEvent("page");
    await desk.get("help").click();
    const manual = await opening;
    const asked: string[] = [];
    manual.on("request", (request) => asked.push(new URL(request.url()).origin));
    async function headingBehindF1() {
      await manual.goto("about:blank");
      await Promise.all([manual.waitForURL(/manual\/ru\//), desk.press("F1")]);
      const broken = () => [...document.images].flatMap(({ src, naturalWidth }) => (naturalWidth ? [] : src));
      expect(await manual.evaluate(broken)).toEqual([]);
      expect(await manual.locator("html").getAttribute("lang")).toBe("ru");
      const { hash } = new URL(manual.url());
      return manual.locator(hash ? `p:has(${hash}) + h2` : "h1").innerText({ timeout: 5000 });
    }

    const headings = [];
    for (const name of await everyPage()) {
      await desk.open(name);
      headings.push(await headingBehindF1());
    }
    await desk.open("quiz");
    await desk.frame.getByRole("button", { name: "Турнир из нескольких игр" }).click();
    headings.push(await headingBehindF1());
    expect(headings.at(-1)).toContain("Турнир");
    expect(new Set(headings).size).toBe(headings.length);
    expect([...new Set(asked)]).toEqual([tablo.origin]);
    await manual.close();
  });

  it("has the whole window for the desk, and NodeCG's bar only on NodeCG's own pages", async () => {
    const bar = desk.page.locator("app-header");
    const top = async () => (await desk.frame.locator("header").first().boundingBox())?.y;
    expect(await top()).toBe(0);
    await desk.page.evaluate(() => (location.hash = "mixer"));
    await bar.getByRole("tab", { name: "desk" }).click();
    await bar.waitFor({ state: "hidden" });
    await expect.poll(top).toBe(0);
  });
});
