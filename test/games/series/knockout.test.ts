import { describe, expect, it } from "vitest";
import { withCast } from "../../../games/series/cast";
import { Tournament } from "./rig";

/** 1-6-7, 2-5-8 and 3-4-9, won by 1, 5 and 9. */
const heatsPlayed = () => new Tournament(9, 3).play([30, 20, 10]).play([25, 50, 5]).play([0, 15, 40]);

describe("a knockout", () => {
  it("deals nine in threes in a snake, and draws the final only when its players are known", () => {
    const cup = new Tournament(9, 3);
    expect(cup.draw()).toEqual(["1-6-7", "2-5-8", "3-4-9"]);
    expect(cup.view).toMatchObject({ stages: [[3, 3, 3], [3]], winners: null });
    expect(cup.draw(1)).toEqual([]);
    expect(heatsPlayed().draw(1)).toEqual(["5-9-1"]);
  });

  it("places everybody by the stage that they reached, then by place and score in it", () => {
    const cup = heatsPlayed().play([10, 20, 30]);
    expect(cup.view.winners).toEqual(["1"]);
    expect(cup.table).toBe("1:1 2:9 3:5 4:2 5:6 6:4 7:7 8:8 9:3");
  });

  it("lists those who are still in above those who are out", () => {
    const cup = new Tournament(4, 2).play([10, 90]);
    expect(cup.view.table.map(({ name, standing }) => name + standing)).toEqual([
      "4in",
      "2in",
      "3in",
      "1out",
    ]);
  });

  it("lists those who are through above those who have yet to play", () => {
    const cup = new Tournament(8, 4, { advance: 2 }).play([70, 100, 50, 10]);
    expect(cup.table).toBe("1:4 2:1 3:2 3:3 3:6 3:7 7:5 8:8");
  });

  it("seeds those who go on by place before score", () => {
    const cup = new Tournament(8, 4, { advance: 2 }).play([900, 800, 0, 1]).play([1, 0, 20, 30]);
    expect(cup.draw(1)).toEqual(["1-7-4-6"]);
  });

  it("puts somebody out where a stage would send everybody on", () => {
    expect(new Tournament(4, 3, { advance: 2 }).view.stages).toEqual([[2, 2], [2]]);
    expect(() => new Tournament(4, 3, { advance: 3 })).toThrow("series.advanceTooMany");
  });

  it("gives no second bye to the one who has had the first", () => {
    const cup = new Tournament(5, 2).play([10, 0]).play([20, 0]);
    expect(cup.plan.draw!.byes).toEqual(["3"]);
    expect(cup.draw(1)).toEqual(["2-1"]);
  });

  it("waits for an unfinished game, and for a tie across the line alone", () => {
    const cup = new Tournament(8, 4, { advance: 2 }).play(null);
    expect(cup.refusal("play")).toBe("series.unfinished");
    expect(cup.correct(1, [50, 20, 20, 20]).plan.obstacle).toEqual({
      kind: "tie",
      game: 0,
      names: ["4", "5", "8"],
    });
    expect(cup.refusal("play")).toBe("series.tie");
    expect(cup.view.table.filter(({ standing }) => standing !== "in")).toEqual([]);
    expect(cup.correct(1, [50, 50, 20, 20]).refusal("play")).toBeUndefined();
  });

  it("lets the final's equals share the win", () => {
    expect(new Tournament(3, 3).play([10, 10, 0]).view.winners).toEqual(["1", "2"]);
  });

  it("refuses a name that is there twice, whatever its capitals", () => {
    expect(() => new Tournament(2, 2, { entrants: ["Совы", "совы"] })).toThrow("“совы” is there twice");
  });
});

describe("the draw", () => {
  it("can be by lot, and by seeding again, until a game starts", () => {
    const cup = new Tournament(9, 3).do("lots");
    expect(cup.draw()).not.toEqual(["1-6-7", "2-5-8", "3-4-9"]);
    expect(cup.draw().join("-").split("-").sort().join("")).toBe("123456789");
    expect(cup.do("lots", { on: false }).draw()).toEqual(["1-6-7", "2-5-8", "3-4-9"]);
    expect(cup.play([3, 2, 1]).refusal("lots")).toBe("series.drawClosed");
  });

  it("swaps people until their game starts", () => {
    const cup = new Tournament(9, 3).do("swap", { names: ["1", "9"] }).play(null);
    expect(cup.do("swap", { names: ["1", "2"] }).draw()).toEqual(["9-6-7", "1-5-8", "3-4-2"]);
    expect(cup.refusal("swap", { names: ["9", "2"] })).toBe("series.cannotSwap");
  });

  it("lets a game be played out of turn", () => {
    const cup = new Tournament(9, 3).play([3, 2, 1], { game: 2 });
    expect(cup.view.games.map(({ state }) => state)).toEqual(["waiting", "waiting", "over"]);
    expect(cup.refusal("play", { game: 2 })).toBe("series.begun");
  });

  it("gives empty seats to the best of the rest only when asked, and takes them back", () => {
    const cup = new Tournament(6, 3).play([30, 20, 10]).play([60, 25, 0]);
    expect(cup.draw(1)).toEqual(["2-1"]);
    expect(cup.plan.draw).toMatchObject({ spareSeats: 1, rest: ["3", "4", "5", "6"] });
    expect(cup.do("fill").draw(1)).toEqual(["2-1-3"]);
    expect(cup.do("fill", { names: ["6"] }).draw(1)).toEqual(["2-1-6"]);
    expect(cup.refusal("fill", { names: ["3", "4"] })).toBe("series.fewSeats");
    expect(cup.refusal("fill", { names: ["1"] })).toBe("series.notOfRest");
    expect(cup.do("fill", { names: [] }).draw(1)).toEqual(["2-1"]);
  });

  it("leaves the choice among level runners-up to the host", () => {
    expect(new Tournament(6, 3).play([30, 20, 10]).play([60, 20, 0]).refusal("fill")).toBe(
      "series.restLevel",
    );
  });

  it("takes a newcomer only before the first game", () => {
    const cup = new Tournament(3, 3).do("join", { name: "4" });
    expect(cup.draw()).toEqual(["1-4", "2-3"]);
    expect(cup.play(null).refusal("join", { name: "5" })).toBe("series.tooLate");
  });
});

describe("a corrected game", () => {
  it("changes a later game that has not started, even one that the host has rearranged", () => {
    expect(heatsPlayed().correct(1, [30, 60, 10]).draw(1)).toEqual(["6-5-9"]);
    const arranged = heatsPlayed().do("swap", { names: ["5", "1"] });
    expect(arranged.correct(1, [30, 60, 10]).draw(1)).toEqual(["6-9-5"]);
    expect(arranged.plan.disputes).toEqual([]);
  });

  it("moves nobody once the later game has started, and tells the host", () => {
    const cup = heatsPlayed().play(null).correct(1, [30, 60, 10]);
    expect(cup.draw(1)).toEqual(["5-9-1"]);
    expect(cup.view.games[0]!.scores).toEqual([30, 60, 10]);
    expect(cup.plan.disputes).toEqual([{ game: 0, went: "1", should: "6" }]);
    expect(cup.correct(1, [30, 20, 10]).plan.disputes).toEqual([]);
  });

  it("is obeyed when the host annuls the later game, and set aside when the host keeps it", () => {
    const disputed = () => heatsPlayed().play([1, 2, 3]).correct(1, [30, 60, 10]);
    expect(disputed().refusal("annul", { game: 0 })).toBe("series.laterBegun");
    expect(disputed().do("annul", { game: 3 }).draw(1)).toEqual(["5-9-6"]);
    const kept = disputed().do("keep", { game: 0 });
    expect(kept.plan.disputes).toEqual([]);
    expect(kept.view.winners).toEqual(["1"]);
    expect(kept.correct(1, [30, 20, 90]).plan.disputes).toEqual([{ game: 0, went: "1", should: "7" }]);
  });

  it("is played again if it has been deleted", () => {
    const cup = heatsPlayed();
    cup.scores.delete(2);
    expect(cup.plan.next).toEqual(["2", "5", "8"]);
    expect(cup.draw(1)).toEqual([]);
  });
});

describe("an entrant who leaves", () => {
  it("keeps their results, and their seat goes to whom the host names", () => {
    const cup = heatsPlayed().do("leave", { name: "5", heir: "2" });
    expect(cup.draw(1)).toEqual(["2-9-1"]);
    expect(cup.view.table.find(({ name }) => name === "5")).toMatchObject({
      place: 4,
      wins: 1,
      standing: "left",
    });
    expect(cup.refusal("leave", { name: "9", heir: "1" })).toBe("series.stillIn");
  });

  it("may be replaced by a newcomer, or by nobody, and may come back", () => {
    const cup = new Tournament(6, 3).play([3, 2, 1]).do("leave", { name: "2", heir: "New" });
    expect(cup.do("leave", { name: "3" }).draw()).toEqual(["1-4-5", "New-6"]);
    expect(cup.do("join", { name: "3" }).draw()).toEqual(["1-4-5", "New-3-6"]);
  });

  it("gives nobody a second game in one stage, nor two seats in the next", () => {
    const cup = new Tournament(9, 3).play([3, 2, 1]).play([3, 2, 1]);
    expect(cup.refusal("leave", { name: "3", heir: "6" })).toBe("series.hasPlayed");
    cup.do("leave", { name: "1", heir: "6" });
    expect(cup.refusal("leave", { name: "2", heir: "6" })).toBe("series.stillIn");
    expect(cup.play([3, 2, 1]).draw(1)).toEqual(["6-2-3"]);
  });

  it("can hand a bye to somebody who lost in the same stage", () => {
    const cup = new Tournament(3, 2).play([3, 2]).do("leave", { name: "1", heir: "3" });
    expect(cup.view.winners).toBeNull();
    expect(cup.play([0, 5]).view.winners).toEqual(["3"]);
  });

  it("keeps a bye that was taken long ago, so that nothing looks corrected", () => {
    const cup = new Tournament(7, 2).play([3, 2]).play([3, 2]).play([3, 2]).play([0, 5]).play([1, 0]);
    expect(cup.do("leave", { name: "1", heir: "New" }).draw(2)).toEqual(["New-3"]);
    expect(cup.plan.disputes).toEqual([]);
  });

  it("leaves a lone opponent to win without playing", () => {
    const cup = new Tournament(4, 2).play([1, 0]).play([2, 0]).do("leave", { name: "2" });
    expect(cup.view.winners).toEqual(["1"]);
  });
});

describe("names that are changed in a game", () => {
  function rename(cup: Tournament, ...names: string[]) {
    const { standing } = cup;
    const cast = names.map((name) => ({ name, members: [] }));
    cup.series = withCast(standing, standing.fixtures[0]!, cast);
    return cup;
  }

  it("are the entrants' from then on, unless they are another's", () => {
    expect(rename(new Tournament(4, 2).play(null), "Owls", "2").draw()).toEqual(["Owls-4", "2-3"]);
  });

  it("send on the right one when two have only exchanged them", () => {
    const cup = new Tournament(4, 2).play(null);
    rename(rename(cup, "4", "4"), "4", "1");
    expect(cup.correct(1, [9, 0]).play([5, 0]).draw(1)).toEqual(["4-2"]);
  });
});
