import type { Browser, Page } from "playwright-core";

const FRAME_US = 1e6 / 60;

/**
 * The main thread's processor time, in ms, for each frame in which the picture moves: all that it did since the
 * frame before, messages from the server and garbage collection included.
 */
export async function workPerFrame(browser: Browser, page: Page, play: () => Promise<void>) {
  // The developer tools' own categories would add a tenth to what they measure.
  await browser.startTracing(page, {
    categories: ["toplevel", "disabled-by-default-devtools.timeline.frame"],
  });
  await play();
  const events: any[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const main = events.findLast(({ name }) => name === "BeginMainThreadFrame");
  const named = (wanted: string, tid?: number) =>
    events
      .filter((event) => event.name === wanted && event.pid === main.pid && (tid ?? event.tid) === event.tid)
      .sort((a, b) => a.ts - b.ts);
  const draws = named("DrawFrame");

  // Between two frames of the main thread, the compositor may move the picture alone, or it may stand still.
  const frames: { until: number; moves: boolean; work: number }[] = [];
  for (const { ts } of named("BeginMainThreadFrame", main.tid)) {
    const between = Math.round((ts - (frames.at(-1)?.until ?? ts)) / FRAME_US) - 1;
    for (let back = between; back > 0; back--) {
      const until = ts - back * FRAME_US;
      frames.push({
        until,
        moves: draws.some((draw) => draw.ts > until && draw.ts <= until + FRAME_US),
        work: 0,
      });
    }
    frames.push({ until: ts, moves: true, work: 0 });
  }

  // A task is never split: a long one counts whole, in the frame in which it starts.
  const tasks = named("ThreadControllerImpl::RunTask", main.tid);
  if (tasks.length === 0 || draws.length === 0)
    throw new Error("This Chromium names its trace events otherwise.");
  let at = 0;
  for (const { ts, tdur = 0 } of tasks) {
    while (frames[at]?.until < ts) at++;
    if (frames[at]) frames[at].work += tdur / 1000;
  }
  return frames.filter(({ moves, work }) => moves || work > FRAME_US / 1000).map(({ work }) => work);
}
