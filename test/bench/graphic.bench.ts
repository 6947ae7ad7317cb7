import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../support/browser";
import { startTablo, type Tablo } from "../support/server";
import { workPerFrame } from "./frameWork";
import { against, atMost, figure, pause, percentile, until } from "./measure";

const PLAY_MS = 60_000;
const STILL_MS = 10_000;
const SETTLE_MS = 15_000;
const GAMES = 20;
/** By then every kind of scene has been drawn, and its code compiled. */
const WARM_GAMES = 4;

function frameMeasures(name: string, frames: number[]) {
  return [
    figure(`${name}, frames`, frames.length, "frames"),
    figure(`${name}, work per frame, p50`, percentile(frames, 50), "ms"),
    atMost(`${name}, work per frame, p99`, percentile(frames, 99), "ms", 8),
    figure(`${name}, work of the heaviest frame`, percentile(frames, 100), "ms"),
  ];
}

/** Of one core, by all the browser's processes. */
async function percentBusy(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  const seconds = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  // Sounds are decoded and garbage is collected for a while after a page opens.
  await pause(SETTLE_MS);
  const before = await seconds();
  await pause(STILL_MS);
  return (((await seconds()) - before) * 100_000) / STILL_MS;
}

async function memoryOverGames(tablo: Tablo, page: Page) {
  const session = await page.context().newCDPSession(page);
  const readings = [];
  await tablo.command({ type: "rehearsal.cast", speed: 50 });
  for (let count = 1; count <= GAMES; count++) {
    const game = count % 2 ? "banko" : "quiz";
    await tablo.command({ type: "rehearsal.start", game });
    await until(async () => (await tablo.state())[game].phase === "over");
    if (count !== WARM_GAMES && count !== GAMES) continue;
    await pause(STILL_MS / 2);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    readings.push({ heap: usedSize / 2 ** 20, nodes: (await session.send("Memory.getDOMCounters")).nodes });
  }
  const [early, late] = readings;
  const baseline = `${WARM_GAMES} games`;
  return [
    ...against(`Graphic's heap after ${GAMES} games`, baseline, late.heap, early.heap, "MB", 1.2),
    ...against(`Graphic's nodes after ${GAMES} games`, baseline, late.nodes, early.nodes, "nodes", 1.2),
  ];
}

async function startQuiz(tablo: Tablo) {
  await tablo.command({
    type: "quiz.start",
    pack: "general-en",
    players: ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"],
  });
}

/** Bots play each game at double speed, through its scenes to the winner or the change of seats. */
async function framesOfBothGames(tablo: Tablo, browser: Browser, page: Page) {
  await startQuiz(tablo);
  const quiz = await workPerFrame(browser, page, async () => {
    await tablo.command({ type: "rehearsal.cast", host: true, parts: [0, 1, 2, 3, 4, 5], speed: 2 });
    await pause(PLAY_MS);
    await tablo.command({ type: "quiz.finish" });
    await pause(STILL_MS / 2);
  });
  const banko = await workPerFrame(browser, page, async () => {
    const players = Array.from({ length: 200 }, (_, n) => `Guest ${n + 1}`);
    await tablo.command({ type: "banko.start", players, scoring: "server" });
    await tablo.command({ type: "rehearsal.cast", host: true, parts: [...Array(50).keys()], speed: 2 });
    await pause(PLAY_MS / 2);
    await tablo.send({ type: "banko.bell" });
    await pause(PLAY_MS / 2);
  });
  return { Quiz: quiz, "Banko at 50 tables": banko };
}

export default async function measureGraphic() {
  const [tablo, browser] = await Promise.all([startTablo(), launchBrowser()]);
  try {
    // The main thread lays out the same 1920×1080 stage at any size. A small window lets software drawing keep up.
    const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
    const blank = await percentBusy(browser);
    await page.goto(tablo.urls.programme);
    await startQuiz(tablo);
    const still = await percentBusy(browser);

    // Code is compiled and fonts are made on first use, which is once in a show of some hours.
    const first = await framesOfBothGames(tablo, browser, page);
    const later = await framesOfBothGames(tablo, browser, page);
    return [
      ...Object.entries(later).flatMap(([name, frames]) => frameMeasures(name, frames)),
      ...Object.entries(first).map(([name, frames]) =>
        figure(`${name}, its first minute, p99`, percentile(frames, 99), "ms"),
      ),
      figure("Processor: a blank page", blank, "%"),
      atMost("Processor, a still picture, above a blank page", still - blank, "%", 1),
      ...(await memoryOverGames(tablo, page)),
    ];
  } finally {
    await Promise.all([browser.close(), tablo.stop()]);
  }
}
