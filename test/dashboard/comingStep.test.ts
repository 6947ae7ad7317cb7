import { expect, it } from "vitest";
import { comingStep } from "../../dashboard/order/comingStep";
import type { Step } from "../../schemas/order";

const QUIZ: Step = { game: "quiz" };
const RESULTS: Step = { card: "results" };
const BREAK: Step = { card: "break" };

it("names a game's results as what follows it, before there are any", () => {
  expect(comingStep({ steps: [QUIZ, RESULTS], current: 0 }, null)).toBe(1);
  expect(comingStep({ steps: [QUIZ, RESULTS, BREAK], current: 0 }, 2)).toBe(1);
});

it("leaves out results that are further on, or that no game will have made by then", () => {
  const rounds: Step[] = [{ game: "quiz", round: 0 }, RESULTS, { game: "quiz", round: 1 }];
  expect(comingStep({ steps: rounds, current: 0 }, 2)).toBe(2);
  expect(comingStep({ steps: [QUIZ, BREAK, RESULTS], current: 0 }, 1)).toBe(1);
  expect(comingStep({ steps: [BREAK, RESULTS], current: 0 }, null)).toBe(null);
});
