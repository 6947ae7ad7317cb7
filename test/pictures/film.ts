import { execFileSync, spawnSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { SCREEN_NAMESPACE } from "../../schemas/protocol";
import { installCommand, tryToInstall } from "../support/debian";
import { scratchFolder } from "../support/server";
import { darken } from "./camera";

const FRAME_MS = 70;
const QUALITY = 60;

function findImageMagick() {
  const find = () => ["magick", "convert"].find((name) => spawnSync(name, ["-version"]).status === 0);
  if (!find()) tryToInstall(["imagemagick"]);
  const program = find();
  if (!program)
    throw new Error(`The film needs ImageMagick. On Debian run: ${installCommand(["imagemagick"])}`);
  return program;
}

/** Runs in the page. Says whether anything has moved or changed since the last step. */
function stepAnimations(ms: number) {
  const running = document.getAnimations().filter(({ playState }) => playState === "running");
  for (const animation of running) animation.currentTime = Number(animation.currentTime) + ms;
  const page = window as { drawn?: string };
  const was = page.drawn;
  page.drawn = document.body.innerHTML;
  return running.length > 0 || page.drawn !== was;
}

/** Stops the page's clocks and animations, and steps them a frame at a time, so that load cannot show. */
export async function startFilm(page: Page) {
  const program = findImageMagick();
  const session = await page.context().newCDPSession(page);
  let heard = 0;
  const news = new EventEmitter();
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      // NodeCG's own socket has revisions too.
      if (!payload.includes(SCREEN_NAMESPACE)) return;
      heard = Number(/"revision"\D+(\d+)/.exec(`${payload}`)?.[1] ?? heard);
      news.emit("frame");
    }),
  );
  await page.clock.install();
  await page.reload();
  await page.locator("[data-phase]").waitFor();
  await darken(page);
  await page.evaluate(() => document.fonts.ready);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const frames: { png: string; steps: number }[] = [];

  async function step(clockMs: number, animationMs = clockMs) {
    await page.clock.runFor(clockMs);
    return page.evaluate(stepAnimations, animationMs);
  }
  const capture = async () =>
    (await session.send("Page.captureScreenshot", { format: "png", optimizeForSpeed: true })).data;

  return {
    /** Waits until the page has been sent this revision of the view. */
    async hear(revision: number) {
      const signal = AbortSignal.timeout(60_000);
      while (heard < revision) await once(news, "frame", { signal });
    },
    async shoot(seconds: number) {
      for (let ms = 0; ms < seconds * 1000; ms += FRAME_MS) {
        const last = frames.at(-1);
        const png = (await step(FRAME_MS)) || !last || ms === 0 ? await capture() : last.png;
        if (png === last?.png) last.steps++;
        else frames.push({ png, steps: 1 });
      }
    },
    /** Lets whatever is moving end, off the film. The clock is spared, or the socket would give the server up. */
    async cut() {
      for (let steps = 0; steps < 8; steps++) {
        await step(200, 1500);
        // Only a drawn frame tells an animation's listeners that it is over.
        await capture();
      }
    },
    save(file: string) {
      const folder = scratchFolder();
      try {
        const inputs = frames.flatMap(({ png, steps }, at) => {
          writeFileSync(join(folder, `${at}.png`), png, "base64");
          // ImageMagick 6 gives a frame the next one's delay, so a frame that is held goes in twice.
          const parts = steps > 1 ? [1, steps - 1] : [1];
          return parts.flatMap((part) => ["-delay", `${(part * FRAME_MS) / 10}`, `${at}.png`]);
        });
        execFileSync(program, [...inputs, "-loop", "0", "-quality", `${QUALITY}`, file], { cwd: folder });
        // It merges a few near-equal frames, and says nothing when it drops the end for want of memory.
        const kept = readFileSync(file, "latin1").split("ANMF").length - 1;
        if (kept < frames.length * 0.8)
          throw new Error(`ImageMagick kept ${kept} of ${frames.length} frames.`);
      } finally {
        rmSync(folder, { recursive: true, force: true });
      }
    },
  };
}
