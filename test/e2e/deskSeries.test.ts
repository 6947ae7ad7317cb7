import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { launchBrowser } from "../support/browser";
import { expectAccessible, expectFits, openDesk, type Desk } from "../support/desk";
import { seriesPack } from "../support/seriesPack";
import { startTablo, type Tablo } from "../support/server";

let tablo: Tablo;
let browser: Browser;
let pack: string;
beforeAll(async () => {
  [tablo, browser] = await Promise.all([startTablo(), launchBrowser()]);
  pack = await tablo.uploadPack(seriesPack(4));
});
afterAll(() => Promise.all([tablo.stop(), browser.close()]));

const TEAMS = ["Совы: Аня, Борис", "Лисы: Вера", "Ежи", "7 «Б»", "Бобры", "Рыси", "Волки", "Зубры"];
const NO_CLOCKS = () =>
  localStorage.setItem(
    "tablo.quiz.rules",
    JSON.stringify({ buzzSeconds: 0, answerSeconds: 0, final: false }),
  );

const series = async () => (await tablo.state()).series;
const drawn = async () => (await series()).games.map(({ players }: any) => players.join(" "));

async function open(locale: string) {
  const desk = await openDesk(browser, tablo, { locale, prepare: NO_CLOCKS });
  onTestFinished(desk.close);
  return desk;
}

async function click(desk: Desk, testId: string) {
  await desk.caughtUp();
  await desk.get(testId).first().click();
}

/** From the reading to the close, with this player's key and a right answer. */
async function winQuestion(desk: Desk, seat: number) {
  await desk.phase("reading");
  await desk.press("Space");
  await desk.phase("buzzing");
  await desk.press(`Digit${seat + 1}`);
  await desk.phase("answering");
  await desk.settled();
  await desk.action("correct").click();
  await desk.phase("reveal");
  await desk.press("Space");
}

async function playBoard(desk: Desk, seats: [number, number]) {
  for (const [row, seat] of seats.entries()) {
    await desk.phase("board");
    await desk.settled();
    await desk.frame.getByRole("button", { name: `Rivers ${10 * (row + 1)}` }).click();
    await winQuestion(desk, seat);
  }
  await desk.phase("over");
}

it("runs eight teams from a pasted list to the printed pages", async () => {
  const desk = await open("ru-RU");
  await click(desk, "series-button");
  await desk.get("entrants").fill(TEAMS.map((team, index) => `${index + 1}. ${team}`).join("\r\n"));
  await desk.get("series-title").fill("Кубок <школы>");
  await desk.get("seats").selectOption("4");
  await desk.get("advance").selectOption("2");
  expect(await desk.text("stages")).toMatch(/Полуфинал · 2 игры\s+Финал · 1 игра/);
  await expectAccessible(desk);
  await click(desk, "start");

  for (const name of ["Зубры", "Волки"]) {
    await desk.caughtUp();
    await desk.frame.locator(".tile").getByRole("button", { name }).click();
  }
  await expect.poll(drawn).toEqual(["Совы 7 «Б» Бобры Волки", "Лисы Ежи Рыси Зубры"]);
  await desk.get("series-pack").selectOption(pack);
  await expect
    .poll(() => desk.text("supply"))
    .toMatch(/в пакете: 8\. В следующей игре будет 2\.\s+Этого хватит/);
  await expectFits(desk);
  await expectAccessible(desk);

  await click(desk, "play-next");
  await playBoard(desk, [3, 0]);
  await expect.poll(() => desk.text("play-next")).toContain("Лисы, Ежи, Рыси, Зубры");
  await click(desk, "play-next");
  await playBoard(desk, [1, 1]);

  // Three are level for the second seat.
  await click(desk, "break-tie");
  await expectAccessible(desk);
  await click(desk, "spare");
  await desk.phase("reading");
  expect((await tablo.state()).quiz).toMatchObject({ spare: { players: [0, 2, 3] } });
  await winQuestion(desk, 0);
  await desk.phase("over");
  await expect.poll(drawn).toContain("Ежи Совы Волки Лисы");

  await click(desk, "play-next");
  await playBoard(desk, [3, 1]);
  await click(desk, "to-series");
  expect(await desk.text("prompt")).toBe("Победитель турнира: Совы");
  await expectFits(desk);

  await desk.settled();
  const [paper] = await Promise.all([desk.page.context().waitForEvent("page"), desk.get("handouts").click()]);
  await expect.poll(() => paper.locator("body").innerText()).toMatch(/Совы[^]*Кубок <школы>/);
  expect(desk.errors).toEqual([]);
});

it("says how to share one board among the games", async () => {
  const own = await startTablo();
  onTestFinished(own.stop);
  await own.command({
    type: "series.start",
    title: "Cup",
    format: "knockout",
    entrants: [..."ABCD"],
    seats: 2,
    rounds: 1,
  });
  const desk = await openDesk(browser, own);
  onTestFinished(desk.close);
  await expect.poll(() => desk.text("supply")).toContain("end each game early, after question 8");
});

it("does not settle a tie that another desk has changed meanwhile", async () => {
  await tablo.command({ type: "series.open", series: null });
  await tablo.command({ type: "quiz.start", pack, players: ["Ann", "Bob", "Cy"] });
  await tablo.command({ type: "quiz.finish" });
  const desk = await open("en-GB");
  await click(desk, "tie-button");
  await desk.get("tie-1").waitFor();
  await tablo.command({ type: "quiz.adjust", player: 0, delta: -5 });
  await desk.get("tie-1").waitFor({ state: "detached" });

  await click(desk, "tie-button");
  await desk.get("tie-1").getByRole("button", { name: "Cy" }).dblclick();
  await expect.poll(async () => (await tablo.state()).quiz.places).toEqual([3, 2, 1]);
  await desk.get("tie-button").waitFor({ state: "detached" });
});

it("runs a league with a newcomer, the host's own points and the players that are ticked", async () => {
  await tablo.command({
    type: "series.start",
    title: "",
    format: "league",
    entrants: ["Ann", "Bob"],
    seats: 2,
    rounds: 1,
  });
  const desk = await open("en-GB");
  await click(desk, "to-series");
  await click(desk, "join");
  await desk.page.keyboard.type("Cy");
  await desk.press("Enter");
  await desk.frame.getByRole("checkbox", { name: "Plays next: Cy" }).check();
  expect(await desk.get("play-next").isDisabled()).toBe(true);
  // A tick goes with its name, or it could never be taken off.
  await tablo.command({ type: "series.edit", name: "Cy", rename: "Cyril" });
  await expect.poll(() => desk.text("prompt")).toBe("Ann · Bob");
  await tablo.command({ type: "series.edit", name: "Cyril", rename: "Cy" });
  await desk.frame.getByRole("checkbox", { name: "Plays next: Cy", exact: true }).check();
  await desk.frame.getByRole("checkbox", { name: "Plays next: Ann" }).uncheck();
  await desk.get("series-pack").selectOption(pack);
  await click(desk, "play-next");
  await playBoard(desk, [0, 1]);

  await click(desk, "to-series");
  await click(desk, "series-settings");
  await desk.get("points-0").fill("2,5");
  await expectAccessible(desk);
  await click(desk, "finish-league");
  await expect.poll(async () => (await series()).winners).toEqual(["Cy"]);
  expect((await series()).table).toMatchObject([
    { points: 2.5 },
    { name: "Bob", points: 2 },
    { name: "Ann", games: 0 },
  ]);
  expect(desk.errors).toEqual([]);
});
