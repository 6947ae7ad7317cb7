import { nextTick } from "vue";

const FRAME_MS = 16;
/** How far steps may fall behind one to a frame. Past that a slow source draws several at once. */
const SLACK_MS = 50;
/** The most that news waits for its frame. */
const NEWS_MS = 30;

/** News, such as a throw, overtakes whatever is being built in turn. */
export type Pace = "news" | "inTurn";

interface Step {
  draw(): void;
  /** When it is drawn at the latest, even in a frame that has had its step. */
  deadline: number;
}

const news: Step[] = [];
const others: Step[] = [];
let isTaken = false;
/** While a step is being drawn: how many steps it has led to. They go first, so that one thing is drawn whole. */
let following: number | undefined;
let wake: { frame: number; timer: ReturnType<typeof setTimeout> } | undefined;

function isWaiting(): boolean {
  return news.length + others.length > 0;
}

function drawNext(steps = news.length > 0 ? news : others): void {
  const step = steps.shift();
  if (!step) return;
  following = 0;
  step.draw();
  void nextTick(() => (following = undefined));
}

function onFrame(): void {
  if (wake) cancelAnimationFrame(wake.frame);
  clearTimeout(wake?.timer);
  wake = undefined;
  const isLate = ([first]: Step[]): boolean => !!first && first.deadline <= performance.now();
  if (!isTaken) drawNext();
  isTaken = false;
  for (const steps of [news, others]) while (isLate(steps)) drawNext(steps);
  if (isWaiting()) awaitFrame();
}

/** A source that is out of sight gets no frames, hence the timer. */
function awaitFrame(): void {
  wake ??= { frame: requestAnimationFrame(onFrame), timer: setTimeout(onFrame, SLACK_MS) };
}

/** Spreads a large change of the picture over frames, a step to each. Gives what withdraws the step. */
export function inFreeFrame(draw: () => void, pace: Pace = "inTurn"): () => void {
  const now = performance.now();
  const place = pace === "news" ? 0 : following === undefined ? others.length : following++;
  for (const overtaken of others.slice(place)) overtaken.deadline += FRAME_MS;
  const inTurn = Math.max(now + SLACK_MS, others[place - 1]?.deadline ?? 0) + FRAME_MS;
  const step = { draw, deadline: pace === "news" ? now + NEWS_MS : inTurn };
  const steps = pace === "news" ? news : others;
  steps.splice(pace === "news" ? news.length : place, 0, step);
  // A tab in the background has slow timers too, and may be the one that plays a question's sound.
  if (document.hidden) void drawEverything();
  else awaitFrame();
  return () => void (steps.includes(step) && steps.splice(steps.indexOf(step), 1));
}

/** For what is drawn without waiting: the coming frame takes no step besides. */
export function takeFrame(): void {
  if (following !== undefined) return;
  isTaken = true;
  awaitFrame();
}

/** Takes every step now, and those that they lead to, before anything is painted. */
export async function drawEverything(): Promise<void> {
  await nextTick();
  while (isWaiting()) {
    while (isWaiting()) drawNext();
    await nextTick();
  }
}
