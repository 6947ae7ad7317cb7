import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { drawEverything, inFreeFrame, takeFrame, type Pace } from "../../graphics/stage/frameQueue";

let onFrame: (() => void) | undefined;
let drawn: string[];

beforeEach(() => {
  drawn = [];
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("requestAnimationFrame", (draw: () => void) => (onFrame = draw));
  vi.stubGlobal("cancelAnimationFrame", () => (onFrame = undefined));
});
afterEach(async () => {
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const ask = (names: string, pace?: Pace) =>
  [...names].map((name) => inFreeFrame(() => drawn.push(name), pace));

/** What each of the next frames draws. */
async function frames(count: number, everyMs = 16) {
  const each = [];
  for (let frame = 0; frame < count; frame++) {
    await vi.advanceTimersByTimeAsync(everyMs);
    onFrame?.();
    each.push(drawn.splice(0).join(""));
  }
  return each;
}

it("draws a step to a frame, and then asks for no more frames", async () => {
  ask("abc");
  expect(await frames(3)).toEqual(["a", "b", "c"]);
  expect([onFrame, vi.getTimerCount()]).toEqual([undefined, 0]);
});

it("leaves alone a frame that is taken", async () => {
  ask("a");
  takeFrame();
  expect(await frames(2)).toEqual(["", "a"]);
});

it("draws what a step leads to before the next step", async () => {
  inFreeFrame(() => (drawn.push("a"), ask("xy")));
  ask("b");
  expect(await frames(4)).toEqual(["a", "x", "y", "b"]);
});

it("lets news overtake, and holds none past its second frame", async () => {
  ask("ab");
  ask("1234", "news");
  expect(await frames(4)).toEqual(["1", "234", "a", "b"]);
});

it("spends no frame on a step that is withdrawn, and takes a late withdrawal calmly", async () => {
  const [first, second] = ask("abcd");
  second();
  expect(await frames(1)).toEqual(["a"]);
  first();
  expect(await frames(2)).toEqual(["c", "d"]);
});

it("takes several steps to a frame on a slow source, so that it ends about as soon", async () => {
  ask("abcdefghijkl");
  const each = await frames(6, 45);
  expect(each.join("")).toBe("abcdefghijkl");
  expect(each[0]).toBe("a");
});

it("draws everything on a source that gets no frames", async () => {
  ask("abcdef");
  await vi.advanceTimersByTimeAsync(200);
  expect(drawn.join("")).toBe("abcdef");
});

it("waits for neither frames nor timers in a hidden tab", async () => {
  vi.stubGlobal("document", { hidden: true });
  ask("abc");
  await vi.advanceTimersByTimeAsync(0);
  expect(drawn.join("")).toBe("abc");
});

it("draws everything at once for a page that has just opened", async () => {
  inFreeFrame(() => ask("xy"));
  ask("b");
  await drawEverything();
  expect(drawn.join("")).toBe("xyb");
});
