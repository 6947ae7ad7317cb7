import { banko } from "../../games/banko";
import { CLUB_BUNCO } from "../../schemas/banko";
import { DEFAULT_LOOK } from "../../schemas/settings";
import { openGame } from "../games/banko/game";
import { LONG_NAME } from "./scenes";

const FIRST =
  "Анна Борис Вера Глеб Дарья Егор Жанна Зоя Игорь Ксения Лев Мария Никита Ольга Пётр Рита Семён".split(" ");
const LAST = "Ким Шевченко Белых Гримм Руденко Черных Пак Коваль Долгих Бондарь Цой Лысенко Мельник".split(
  " ",
);
const LONG = [LONG_NAME, "Константинопольскийстароконстантиновский", "<b>Ann</b>"];

export const ordinaryNames = (count: number) =>
  Array.from({ length: count }, (_, at) => `${FIRST[(at * 5) % 17]}${count > 12 ? ` ${LAST[at % 13]}` : ""}`);
export const longNames = (count: number) => Array.from({ length: count }, (_, at) => LONG[at % 3]);

export function bankoFrame(game: ReturnType<typeof openGame>, { screen = "game", look = {}, now = 0 } = {}) {
  const view = {
    revision: 1,
    onAir: "banko",
    screen,
    look: { ...DEFAULT_LOOK, ...look },
    quiz: null,
    banko: banko.view(game.state, { role: "public" }),
  };
  return { view, now };
}

/** Every picture of an evening, as the real engine gives it. The room is one short, so it has a ghost. */
export function bankoEvening(tables: number, names = ordinaryNames, look = {}) {
  const game = openGame(names(tables * 4 - 1), { rules: { ghosts: true } });
  const scenes: Record<string, ReturnType<typeof bankoFrame>> = {};
  const keep = (name: string, screen = "game") => (scenes[name] = bankoFrame(game, { screen, look }));
  const every = [...game.view.tables.keys()];
  const anyWinners = () => every.map(() => Math.floor(game.random() * 2));

  keep("title", "title");
  keep("seating");
  for (let round = 0; round < 3; round++) game.round(...anyWinners());
  if (tables > 2) game.do("setScoring", { table: 2, scoring: "paper" });
  game.do("bell");
  keep("opening");
  for (const table of every.filter((table) => table !== 2).reverse())
    game.roll(table, "123", "555", "126", "222").score(table, (table * 7) % 25, table === 1 ? 7 : 12);
  game.score(0, 18, 12).roll(0, "441");
  keep("playing");
  game.roll(0, "triple");
  keep("too-many");
  game.roll(0, "hit", "462");
  keep("bell");
  for (const table of game.view.waitingFor) game.do("result", { table, winner: 1 });
  keep("decided");
  game.do("rotate");
  keep("rotation");
  keep("standings", "standings");
  keep("seats", "seats");
  game.do("finish");
  keep("first-prize");
  game.do("showPrize", { prize: null });
  keep("prizes");
  game.do("setPrizes", { prizes: ["wins", "bear", "draw"] });
  if (game.prize("wins").breakable) game.do("breakTie", { prize: "wins" });
  game.do("showPrize", { prize: "draw" });
  keep("undrawn");
  game.do("showPrize", { prize: null });
  keep("tie-break");
  game.do("setPrizes", { prizes: ["wins", "bear", "triples", "buncos", "losses", "draw"] });
  game.do("breakTie", { prize: "draw" });
  keep("drawn");
  game.do("showPrize", { prize: null });
  keep("six-prizes");
  return scenes;
}

const LONGEST_PRIZE = "Подарочный сертификат на ужин для двоих в ресторане «Прибой»";

/** A Bunco club that scores on paper, and has prizes of its own. `picture` is a stored file's name. */
export function clubNight(tables: number, names = ordinaryNames, look = {}, picture: string | null = null) {
  const isExtreme = names === longNames;
  const sponsor = isExtreme ? "Кондитерская фабрика «Красная заря»" : "Пекарня «Колос»";
  const prizes = [
    { id: "buncos", name: isExtreme ? LONGEST_PRIZE : "Большой пирог", picture, sponsor },
    { id: "wins", name: "Два билета в кино на премьеру" },
    "bear",
    "draw",
    { id: "draw-2", name: isExtreme ? LONGEST_PRIZE : "Букет" },
  ];
  const game = openGame(names(tables * 4), {
    rules: CLUB_BUNCO,
    scoring: "paper",
    prizes,
    onePrizeEach: true,
  });
  const scenes: Record<string, ReturnType<typeof bankoFrame>> = {};
  const keep = (name: string) => (scenes[name] = bankoFrame(game, { look }));
  const winners = (count: number) =>
    Array.from({ length: count }, (_, table) => ({ table, winner: Math.floor(game.random() * 2) }));

  game.do("bell");
  keep("opening");
  game
    .do("bell")
    .do("setWinners", { winners: winners(tables) })
    .do("rotate");
  for (let round = 1; round < 10; round++) game.round(...winners(tables).map(({ winner }) => winner));
  game.do("bell").do("callBunco", { table: tables - 1, seat: 1 });
  keep("playing");
  game.do("setScoring", { table: 1, scoring: "dice" }).roll(1, "126").score(1, 18, 18);
  keep("mixed");
  game.do("bell");
  keep("mixed-roll-off");
  game.do("setWinners", { winners: winners(Math.floor(tables / 2)) });
  game.do("result", { table: tables - 1, scores: [23, 23] });
  keep("bell");
  game.do("setWinners", { winners: winners(tables) }).do("finish");
  keep("prize");
  game.do("breakTie", { prize: "draw-2" }).do("showPrize", { prize: null });
  keep("prizes");
  return scenes;
}
