import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Page } from "playwright-core";

const MOST_BYTES = 90_000;
const QUALITIES = [88, 80, 70, 60, 50];

/** Runs in a frame. The end of one animation may begin another, and a score counts without any. */
async function comeToRest() {
  await document.fonts.ready;
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  let [text, stillFor] = ["", 0];
  while (stillFor < 6) {
    const moving = document
      .getAnimations()
      .filter(
        ({ playState, effect }) => playState === "running" && +effect!.getComputedTiming().endTime! < 9000,
      );
    for (const animation of moving) animation.finish();
    await new Promise(requestAnimationFrame);
    const isStill = moving.length === 0 && !document.querySelector(".leaving, [data-beat]");
    stillFor = isStill && text === document.body.textContent ? stillFor + 1 : 0;
    text = document.body.textContent!;
  }
}

/** Ends the motion in the page and its visible frames. A clock's long animation runs on. */
export async function rest(page: Page) {
  for (const frame of page.frames())
    if (frame === page.mainFrame() || (await (await frame.frameElement()).isVisible()))
      await frame.evaluate(comeToRest);
}

/** The graphic is transparent, and a browser would put white behind it. */
export async function darken(page: Page) {
  await page.addStyleTag({ content: "html { background: #0a0e1c !important }" });
}

/** Saves the page at the best quality that is small enough. Playwright itself offers no WebP. */
export async function photograph(page: Page, file: string) {
  await rest(page);
  const session = await page.context().newCDPSession(page);
  let bytes = Buffer.alloc(0);
  for (const quality of QUALITIES) {
    const { data } = await session.send("Page.captureScreenshot", {
      format: "webp",
      quality,
    });
    bytes = Buffer.from(data, "base64");
    if (bytes.length <= MOST_BYTES) break;
  }
  await session.detach();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
}
