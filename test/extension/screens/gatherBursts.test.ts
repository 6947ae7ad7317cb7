import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { gatherBursts } from "../../../extension/screens/gatherBursts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function room() {
  let view: any = { revision: 0, onAir: "banko", panic: false, banko: { phase: "playing", step: 1 } };
  const sent: number[] = [];
  const changed = gatherBursts(
    () => view,
    () => sent.push(view.revision),
  );
  function change(more = {}) {
    view = { ...view, ...more, revision: view.revision + 1 };
    changed();
  }
  return { sent, change };
}

it("sends a lone throw at once, and a burst as one", () => {
  const { sent, change } = room();
  for (let count = 0; count < 4; count++) change();
  expect(sent).toEqual([1]);
  vi.advanceTimersByTime(20);
  expect(sent).toEqual([1, 4]);
  vi.advanceTimersByTime(20);
  change();
  expect(sent).toEqual([1, 4, 5]);
});

it.each([
  { panic: true },
  { screen: "title" },
  { onAir: null },
  { banko: { phase: "roundOver", step: 1 } },
  { banko: { phase: "playing", step: 2 } },
])("does not hold back %o in a burst", (news) => {
  const { sent, change } = room();
  change();
  change();
  change(news);
  expect(sent).toEqual([1, 3]);
  vi.runAllTimers();
  expect(sent).toEqual([1, 3]);
});
