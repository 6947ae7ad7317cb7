import { expect, it } from "vitest";
import { countGone, gamesIn, nextPack, withoutSpent } from "../../../games/series/fresh";
import { packSchema } from "../../../schemas/pack";
import { questionKey } from "../../../schemas/questionKey";
import { shareOf } from "../../../schemas/seriesDraw";
import { seriesPack } from "../../support/seriesPack";

const pack = packSchema.parse(seriesPack(2));
const keys = pack.rounds.flatMap(({ themes }) =>
  themes.flatMap(({ questions }) => questions.map((question) => questionKey(question!))),
);
const first = (count: number) => new Set(keys.slice(0, count));

it("counts what the next game's boards have lost, and not the boards that are gone whole", () => {
  expect([0, 1, 2, 3].map((asked) => countGone(pack, first(asked), 1))).toEqual([0, 1, 0, 1]);
  expect([1, null].map((rounds) => countGone(pack, new Set([keys[3]!]), rounds))).toEqual([0, 1]);
});

it("makes no game of a final whose boards are spent, unless the pack never had any", () => {
  expect(withoutSpent(pack, first(3)).rounds.map(({ name }) => name)).toEqual(["Round 2", "Final"]);
  expect(withoutSpent(pack, first(4)).rounds).toEqual([]);
  expect(withoutSpent({ ...pack, rounds: pack.rounds.slice(2) }, first(4)).rounds).toHaveLength(1);
});

it("passes over a board's leftovers while there is a round, and then plays them all together", () => {
  const board = (name: string) => ({
    name,
    themes: [
      {
        name,
        questions: [1, 2, 3].map((price) => ({
          price,
          content: [{ text: `${name} ${price}?` }],
          answers: ["Yes"],
        })),
      },
    ],
  });
  const two = packSchema.parse({ format: 1, title: "Two", rounds: [board("A"), board("B")] });
  const after = (...asked: number[]) => {
    const questions = two.rounds.flatMap(({ themes }, at) => themes[0]!.questions.slice(0, asked[at]));
    const spent = new Set(questions.map((question) => questionKey(question!)));
    const names = nextPack(two, spent, 1).rounds.map(({ name }) => name);
    return [names.join(), countGone(two, spent, 1), gamesIn(two, spent, 1)];
  };
  expect(after(1, 0)).toEqual(["A", 1, 2]);
  expect(after(2, 0)).toEqual(["B", 0, 1]);
  expect(after(2, 2)).toEqual(["A,B", 4, 0]);
  expect(after(3, 3)).toEqual(["", 0, 0]);
});

it("shares too few questions evenly among the games, each from one pack", () => {
  expect([shareOf([25], 3), shareOf([50], 3), shareOf([25, 25], 3), shareOf([2], 3)]).toEqual([8, 16, 12, 0]);
});
