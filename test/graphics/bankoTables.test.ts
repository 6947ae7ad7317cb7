import { describe, expect, it } from "vitest";
import { isOnPaper } from "../../graphics/banko/tables";
import { throwWord } from "../../ui/banko/throwWord";
import { openGame } from "../games/banko/game";
import { ordinaryNames } from "./bankoScenes";

describe("a round of Банко on air", () => {
  it("shows a race only while the head table's throws are entered", () => {
    const game = openGame(ordinaryNames(12), { scoring: "paper" }).do("bell");
    expect(isOnPaper(game.do("setScoring", { table: 2, scoring: "dice" }).view)).toBe(true);
    expect(isOnPaper(game.do("setScoring", { table: 0, scoring: "dice" }).view)).toBe(false);
  });

  it.each([
    ["bunco", 21, "bunco"],
    ["bunco", 5, "triple"],
    ["double", 2, "double"],
    ["double", 1, "hit"],
  ] as const)("calls a %s of %i points a %s", (result, points, word) => {
    expect(throwWord({ result, points })).toBe(word);
  });
});
