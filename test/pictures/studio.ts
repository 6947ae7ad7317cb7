import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import type { Language } from "../../schemas/phrase";
import { openProgramme } from "../graphics/livePage";
import { openDesk, type Desk } from "../support/desk";
import { ROOT, type Tablo } from "../support/server";
import { darken, photograph } from "./camera";
import { showUsualPort } from "./disguise";
import { russianPack } from "./russianPack";
import { WORDS } from "./words";

/** Some pictures that are taken of one fresh Tablo. */
export interface Scene {
  pictures: string[];
  /** Whether the phones' door is open. */
  phones?: boolean;
  play(studio: Studio): Promise<void>;
}

/** What a scene works with, in one language. `wanted` names the pictures to save. */
export function studioOf(browser: Browser, tablo: Tablo, language: Language, wanted: string[]) {
  const words = WORDS[language];
  let uploaded: Promise<string> | undefined;

  async function save(name: string, page: Page) {
    if (!wanted.includes(name)) return;
    await photograph(page, join(ROOT, "docs/manual", language, "pictures", `${name}.webp`));
    console.log(`${language}: ${name}`);
  }

  async function caughtUp(desk: Desk) {
    const { revision } = await tablo.state();
    await desk.frame.waitForFunction(
      (revision) =>
        Number(document.querySelector<HTMLElement>("[data-revision]")?.dataset.revision) >= revision,
      revision,
    );
    await desk.settled();
  }

  return {
    browser,
    tablo,
    language,
    words,
    save,
    caughtUp,
    async send(...commands: object[]) {
      for (const command of commands) await tablo.command(command);
    },
    /** Gives the id of a full board in this language. */
    pack: async () => (language === "en" ? "general-en" : (uploaded ??= tablo.uploadPack(russianPack))),
    openDesk: () => openDesk(browser, tablo, { locale: words.locale, preview: true }),
    async openAir({ query = "", obs = false, width = 1280, height = 720 } = {}) {
      const page = await openProgramme(browser, tablo, { query, obs });
      page.setDefaultTimeout(60_000);
      await darken(page);
      await page.setViewportSize({ width, height });
      // A projector's first key takes its hint away, and gives it the room's sound.
      if (query === "?projector") await page.keyboard.press("KeyA");
      return page;
    },
    /** Saves the desk as it stands, or at one of its pages. */
    async saveDesk(name: string, desk: Desk, page?: string) {
      if (!wanted.includes(name)) return;
      await caughtUp(desk);
      if (page) await desk.open(page);
      for (const frame of desk.page.frames())
        if (frame.url().endsWith("?preview"))
          await frame.locator(".stage").first().waitFor({ state: "attached" });
      await showUsualPort(desk, tablo);
      await desk.page.mouse.move(0, 0);
      await desk.settled();
      await save(name, desk.page);
    },
  };
}

export type Studio = ReturnType<typeof studioOf>;
