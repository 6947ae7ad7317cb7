import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { backUp } from "../../cli/backup";
import { restore } from "../../cli/restore";
import { tablesOf } from "../../schemas/reportTables";
import { testFolder } from "../support/folders";
import { seededRandom } from "../support/random";
import { seriesPack } from "../support/seriesPack";
import { ROOT, startTablo, type Tablo } from "../support/server";

let tablo: Tablo;
let pack: string;
beforeAll(async () => {
  tablo = await startTablo();
  pack = await tablo.uploadPack(seriesPack(4));
});
afterAll(() => tablo.stop());

const rules = { final: false, buzzSeconds: 0, answerSeconds: 0 };
const refusal = async (command: object) => {
  const { status, body } = await tablo.send(command);
  return `${status} ${body.code}`;
};
const start = (more: object = {}) =>
  tablo.command({
    type: "series.start",
    title: "Cup",
    format: "knockout",
    entrants: [..."ABCD"],
    seats: 2,
    ...more,
  });
const play = (more: object = {}) => tablo.command({ type: "series.play", pack, rules, ...more });

async function finish(...scores: number[]) {
  for (const [player, delta] of scores.entries()) await tablo.command({ type: "quiz.adjust", player, delta });
  return (await tablo.command({ type: "quiz.finish" })).series;
}

/** Gives the question's words. */
async function ask(row: number) {
  const { quiz } = await tablo.command({ type: "quiz.pick", theme: 0, row });
  for (const verb of ["open", "timeUp", "close"]) await tablo.command({ type: `quiz.${verb}` });
  return quiz.question.content[0].text;
}

it("is out of sight until one is started, and refuses what cannot be played", async () => {
  expect((await tablo.state()).series).toBeNull();
  expect(await refusal({ type: "series.play", pack })).toBe("409 series.none");
  const { series } = await start();
  expect(series).toMatchObject({
    title: "Cup",
    games: [
      { stage: 0, players: ["A", "D"], scores: null },
      { stage: 0, players: ["B", "C"], scores: null },
    ],
    winners: null,
  });
  expect(await refusal({ type: "series.play", pack: "gone" })).toBe("409 series.noPack");
  expect(await refusal({ type: "series.play", pack, rules: { buzzSeconds: -1 } })).toBe("400 malformed");
  expect((await tablo.state()).series).toEqual(series);
});

it("asks no question twice, not even as a spare one, and says beforehand how many are left", async () => {
  await start({ rounds: 1 });
  const stock = async () => {
    const { needed, packs } = await tablo.get("/series/supply?final=false");
    return { needed, ...packs.find(({ id }: any) => id === pack) };
  };
  expect(await stock()).toMatchObject({ needed: 3, fresh: 8, next: 2, games: 4 });
  await play();
  expect(await refusal({ type: "series.play", pack })).toBe("409 series.unfinished");
  const asked = [await ask(0)];
  await finish(20, 10);
  expect(await stock()).toMatchObject({ needed: 2, fresh: 7, next: 1, gone: 1 });

  expect((await play()).quiz.board[0].cells).toEqual([null, { price: 20, played: false }]);
  asked.push(await ask(1));
  expect(await refusal({ type: "series.play", pack })).toBe("409 series.tie");
  for (const correct of [false, true]) {
    asked.push((await tablo.command({ type: "quiz.spare", pack })).quiz.question.content[0].text);
    await tablo.command({ type: "quiz.open" });
    await tablo.command({ type: "quiz.buzz", player: 1 });
    await tablo.command({ type: "quiz.judge", correct });
    if (!correct) await tablo.command({ type: "quiz.timeUp" });
    await tablo.command({ type: "quiz.close" });
  }
  const { quiz } = await play({ rules: { ...rules, final: true } });
  expect(quiz.players.map(({ name }: any) => name)).toEqual(["A", "C"]);
  expect(quiz.rounds.map(({ name }: any) => name)).toEqual(["Round 2"]);
  expect(new Set(asked).size).toBe(4);
  expect((await finish(0, 5)).winners).toEqual(["C"]);
  expect(await refusal({ type: "series.play", pack })).toBe("409 series.over");
});

it("lets heats that did not hear each other repeat, but not the stage after them", async () => {
  await start({ rounds: 1, repeats: true });
  const asked = [];
  for (let game = 0; game < 3; game++) {
    await play();
    asked.push(await ask(game < 2 ? 0 : 1));
    if (game < 2) await finish(1, 0);
  }
  expect(asked).toEqual(["Cup questions, 1 for 10?", "Cup questions, 1 for 10?", "Cup questions, 1 for 20?"]);
  expect((await tablo.state()).quiz.board[0].cells[0]).toBeNull();
});

it("keeps names, rosters and photos with the people, and away from a game in between", async () => {
  const picture = readFileSync(join(ROOT, "docs/manual/en/pictures/on-air.webp"));
  const { image: photo } = (await tablo.post("/media?name=face.webp", picture)).body;
  const photos = async () => (await tablo.state()).look.seats.map((seat: any) => seat.photo);
  await start({ rosters: [["Ann", "Al"]] });
  await play();
  await tablo.command({ type: "quiz.rename", player: 1, name: "Dee" });
  const colour = "#112233";
  await tablo.command({ type: "show.look", seats: [null, photo].map((one) => ({ photo: one, colour })) });
  await finish(0, 10);

  const between = await tablo.command({ type: "quiz.start", pack, players: ["X", "Y"] });
  expect(between.look.seats).toEqual([0, 1].map(() => ({ photo: null, colour })));
  await play();
  expect(await photos()).toEqual([null, null]);
  await finish(5, 0);
  expect((await play()).quiz.players).toEqual([
    { name: "Dee", score: 0 },
    { name: "B", score: 0 },
  ]);
  expect(await photos()).toEqual([photo, null]);
  await finish(1, 0);

  const report = await tablo.get(`/series/${(await tablo.state()).series.id}/report?language=en`);
  expect(report).toMatchObject({
    title: "Cup",
    isOver: true,
    places: [{ name: "Dee" }, { name: "B" }, { place: 3, members: ["Ann", "Al"] }, { place: 3 }],
  });
  expect(tablesOf(report, "en")).toMatchObject([
    { headings: ["Place", "Team", "Members", "Games", "Wins", "Total score", "Reached"] },
  ]);
  expect(tablesOf(report, "en")[0]!.rows[0]).toEqual([1, "Dee", "", 2, 2, 11, "Final"]);
  expect(report.games.map(({ title }: any) => title)).toEqual([
    "Semi-final, game 1",
    "Semi-final, game 2",
    "Final",
  ]);
  expect((await tablo.api("/series/999/workbook")).status).toBe(404);
});

it("follows a game that is reopened and corrected, or deleted", async () => {
  await start();
  await play();
  await finish(20, 10);
  await play();
  await finish(0, 5);
  const [first, second] = (await tablo.hostState()).seriesPlan.open.records;
  await tablo.command({ type: "history.reopen", game: first });
  await tablo.command({ type: "quiz.adjust", player: 1, delta: 30 });
  expect((await play()).quiz.players).toMatchObject([{ name: "D" }, { name: "C" }]);

  await tablo.command({ type: "history.reopen", game: first });
  const { series } = await tablo.command({ type: "show.undo" });
  expect(series.games).toMatchObject([{ scores: [20, 10] }, { scores: [0, 5] }, { players: ["D", "C"] }]);
  expect((await tablo.hostState()).seriesPlan.open.disputes).toEqual([{ game: 0, went: "D", should: "A" }]);
  expect((await tablo.command({ type: "history.delete", game: second })).series.games[1].state).toBe(
    "waiting",
  );
});

it("is the same after being killed in the middle of any step, and in a backup", async () => {
  const random = seededRandom(9);
  await start({ entrants: [..."ABCDEF"], seats: 3 });
  const gamesBefore = (await tablo.get("/games")).length;
  const heat = [
    { type: "series.play", pack, rules },
    { type: "quiz.adjust", player: 1, delta: 7 },
    { type: "quiz.finish" },
  ];
  const steps = [{ type: "series.swap", names: ["A", "B"] }, ...heat, ...heat, ...heat];
  for (const [index, step] of steps.entries()) {
    const command = { ...step, id: `step ${index}` };
    if (index < 2 || index === 6 || index === 7) {
      const sent = tablo.send(command).catch(() => undefined);
      // Not a wait for anything: it sets how far into the step the blow falls.
      await new Promise((done) => setTimeout(done, random() * 12));
      await tablo.restart();
      await sent;
    }
    await tablo.command(command);
  }
  const { series } = await tablo.state();
  expect(series.games.map(({ players }: any) => players.join(""))).toEqual(["BDE", "ACF", "CD"]);
  expect(series.winners).toEqual(["D"]);
  expect(await tablo.get("/games")).toHaveLength(gamesBefore + 3);

  const folder = testFolder();
  await backUp(join(folder, "cup.tablo"), { data: tablo.data });
  await restore(join(folder, "cup.tablo"), { data: join(folder, "elsewhere") });
  const elsewhere = await startTablo({ data: join(folder, "elsewhere") });
  onTestFinished(elsewhere.stop);
  expect((await elsewhere.state()).series).toEqual(series);
});
