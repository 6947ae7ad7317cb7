import type { Browser, Page } from "playwright-core";

/** Work that ended this long before a frame was done in a pause, and held nothing up. */
const PAUSE_US = 100_000;

/**
 * For each frame that the main thread makes, its processor time since the last one in ms, messages from the server
 * and garbage collection included. Frames that the compositor makes alone would all count as 0, and are left out.
 */
export async function workPerFrame(browser: Browser, page: Page, play: () => Promise<void>) {
  // The developer tools' own categories would add a tenth to what they measure.
  await browser.startTracing(page, {
    categories: ["toplevel", "disabled-by-default-devtools.timeline.frame"],
  });
  await play();
  const events: any[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const { pid, tid } = events.findLast(({ name }) => name === "BeginMainThreadFrame");
  const onMain = (wanted: string) =>
    events
      .filter((event) => event.pid === pid && event.tid === tid && event.name === wanted)
      .sort((a, b) => a.ts - b.ts);
  const starts = onMain("BeginMainThreadFrame");

  const frames = starts.map(() => 0);
  let at = 0;
  for (const { ts, dur = 0, tdur = 0 } of onMain("ThreadControllerImpl::RunTask")) {
    while (starts[at]?.ts < ts) at++;
    if (starts[at]?.ts - (ts + dur) < PAUSE_US) frames[at] += tdur / 1000;
  }
  if (frames.filter((work) => work > 0).length < frames.length * 0.99)
    throw new Error("The trace has frames with no task: this Chromium may name its tasks otherwise.");
  return frames;
}
