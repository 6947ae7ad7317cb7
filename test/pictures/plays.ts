import type { Studio } from "./studio";

/** No clock may run out while a busy machine takes a picture. */
export const NO_CLOCKS = { buzzSeconds: 0, answerSeconds: 0 };

export const pick = (theme: number, row: number) => ({ type: "quiz.pick", theme, row });
export const OPEN = { type: "quiz.open" };
export const RIGHT = { type: "quiz.judge", correct: true };
export const CLOSE = { type: "quiz.close" };
export const press = (player: number) => ({ type: "quiz.buzz", player });

/** A quiz of three, a few questions in. */
export async function quizUnderWay({ send, pack, words }: Studio, rules: object = NO_CLOCKS) {
  await send({ type: "quiz.start", pack: await pack(), players: words.players, rules });
  const won = [
    [2, 0, 0],
    [4, 1, 2],
    [1, 3, 1],
    [3, 4, 0],
    [4, 2, 2],
  ];
  for (const [theme, row, player] of won) await send(pick(theme, row), OPEN, press(player), RIGHT, CLOSE);
}

export async function startKnockout({ send, words }: Studio) {
  const { cup: title, teams: entrants } = words;
  await send({ type: "series.start", title, format: "knockout", entrants, seats: 4, advance: 2, rounds: 1 });
}

/** Plays the knockout's next game, which ends with these scores. */
export async function playSeriesGame({ send }: Studio, pack: string, scores: number[]) {
  await send(
    { type: "series.play", pack, rules: NO_CLOCKS },
    ...scores.map((delta, player) => ({ type: "quiz.adjust", player, delta })),
    { type: "quiz.finish" },
  );
}

export const SEMI_FINALS = [
  [240, 90, 180, 60],
  [110, 270, 70, 150],
];

export const roll = (table: number, dice: number[]) => ({ type: "banko.roll", table, dice });

/** Throws of the first round, which leave each table with a score of its own. */
export async function throwAround({ send }: Studio, tables: number) {
  for (let table = 0; table < tables; table++) {
    const hits = (count: number) => Array.from({ length: count }, () => roll(table, [1, 4, 2]));
    await send(
      ...hits(2 + ((table * 5 + 4) % 7)),
      roll(table, [2, 3, 5]),
      ...hits(1 + ((table * 3 + 3) % 8)),
    );
  }
}
