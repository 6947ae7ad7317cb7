import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { CLASSIC_BUNCO } from "../../schemas/banko";
import { launchBrowser } from "../support/browser";
import { expectAccessible, expectFits, openDesk, type Desk } from "../support/desk";
import { joinPhone, startWithPhones } from "../support/phone";

const NAMES = "Ann Boris Clara Dan Eve Frank Gina Hal Ivy Jon Kate Leo Max".split(" ");

let tablo: Awaited<ReturnType<typeof startWithPhones>>, browser: Browser, desk: Desk;

beforeAll(async () => {
  [tablo, browser] = await Promise.all([startWithPhones(), launchBrowser()]);
  desk = await openDesk(browser, tablo);
  await desk.open("banko");
});
afterEach(async () => {
  if (await dialog().isVisible()) await desk.press("Escape");
  expect(desk.errors).toEqual([]);
});
afterAll(() => Promise.all([browser?.close(), tablo?.stop()]));

const game = (pick: (view: any) => unknown) => expect.poll(async () => pick((await tablo.hostState()).banko));
const scoresAt = (table: number) => game(({ tables }) => tables[table].scores);
const dialog = () => desk.frame.getByRole("dialog");
const box = (label: string) => dialog().getByLabel(label, { exact: true });
const countBox = (group: string, name: string) =>
  dialog().getByRole("group", { name: group }).getByLabel(name);
const click = async (name: string) => (
  await desk.settled(),
  desk.frame.getByRole("button", { name }).click()
);

/** What a phone or another desk does. */
async function elsewhere(verb: string, fields = {}) {
  await tablo.command({ type: `banko.${verb}`, ...fields });
  await desk.caughtUp();
}

async function given(people: number, bells = 0, rules = {}) {
  await elsewhere("start", {
    players: NAMES.slice(0, people),
    seating: "listed",
    rules: { ghosts: true, ...rules },
  });
  for (let rung = 0; rung < bells; rung++) await elsewhere("bell");
}

async function open(key: string, table = 0) {
  await dialog().waitFor({ state: "detached" });
  await desk.get(`table-${table}`).getByRole("heading").click();
  await desk.press(key);
  await dialog().waitFor();
}

async function decide(tables: number) {
  for (let table = 0; table < tables; table++) await elsewhere("result", { table, winner: 0 });
}

describe("a new game", () => {
  it("previews 13 people at the tables that they get, and reads the rounds as they are typed", async () => {
    await desk.get("names").fill(NAMES.join("\n"));
    await desk.frame.getByLabel("Seat at random").uncheck();
    await click("Fill up with ghosts");
    const lastAtTables = await desk
      .get("understood")
      .getByRole("listitem")
      .evaluateAll((all) =>
        all.filter((one) => getComputedStyle(one).borderBottomStyle === "solid").map((one) => one.innerText),
      );
    expect(lastAtTables).toEqual(["Dan", "Gina", "Jon", "Max"]);

    await desk.frame.getByLabel("Rounds").fill("1e1");
    expect(await desk.get("start").isDisabled()).toBe(true);
    await desk.frame.getByLabel("Rounds").fill("12");
    await desk.get("start").click();
    await game((view) => view?.rules.rounds).toBe(12);
    await game(({ tables, players }) =>
      tables.map(({ seats }: any) => players[seats.findLast((at: number) => !players[at].ghost)].name),
    ).toEqual(lastAtTables);
  });
});

describe("Correct", () => {
  it("keeps what a phone scores in the box that the producer left alone", async () => {
    await given(8, 1);
    await elsewhere("setScore", { table: 1, scores: [2, 1] });
    await open("c", 1);
    for (const result of ["miss", "triple", "hit"]) await elsewhere("roll", { table: 1, result });
    await desk.page.keyboard.type("3\n");
    await scoresAt(1).toEqual([3, 7]);
  });

  it("lets a typed number replace the selected one, also after a phone has changed it", async () => {
    await given(8, 1);
    await open("c", 1);
    await elsewhere("roll", { table: 1, result: "triple" });
    await desk.page.keyboard.type("4\n");
    await scoresAt(1).toEqual([4, 0]);
  });

  it.each([
    ["Keep mine", 9],
    ["Take theirs", 5],
  ])("shows both values of a box that both changed, and obeys %s", async (choice, score) => {
    await given(8, 1);
    await open("c", 1);
    await desk.page.keyboard.type("9");
    await elsewhere("roll", { table: 1, result: "triple" });
    await desk.press("Enter");
    expect(await desk.text("clash")).toContain("Eve + Gina: you have 9, they have 5");
    await expectAccessible(desk);
    await scoresAt(1).toEqual([5, 0]);
    await click(choice);
    await box("Frank + Hal").fill("1");
    await click("Set this score");
    await scoresAt(1).toEqual([score, 1]);
  });

  it("takes only a whole number, and corrects a table that has passed 999 after a restart", async () => {
    await given(8, 1);
    await elsewhere("setScore", { table: 1, scores: [999, 0] });
    await elsewhere("roll", { table: 1, result: "hit" });
    await tablo.restart();
    await desk.get("offline").waitFor({ state: "detached" });
    await desk.caughtUp();
    await open("c", 1);
    for (const [text, fault] of [
      ["1e1", "Type a whole number, in digits."],
      ["1 500", "The most is 999."],
    ]) {
      await box("Frank + Hal").fill(text!);
      await desk.press("Enter");
      expect(await box("Frank + Hal").evaluate((input: HTMLInputElement) => input.validationMessage)).toBe(
        fault,
      );
    }
    await box("Frank + Hal").fill("4");
    await desk.press("Enter");
    await scoresAt(1).toEqual([1000, 4]);
  });

  it("saves nothing to the people who have come to its table by a rotation", async () => {
    await given(8, 2);
    await open("c", 1);
    await desk.page.keyboard.type("9");
    await decide(2);
    await elsewhere("rotate");
    await elsewhere("bell");
    expect(await dialog().innerText()).toContain("What you typed was not saved");
    expect(await dialog().locator("input").count()).toBe(0);
  });

  it("does not offer to close the table that has taken a closed one's number", async () => {
    await given(12);
    await open("c", 1);
    await elsewhere("closeTable", { table: 1 });
    expect(await dialog().innerText()).toContain("this table's people have changed");
    expect(await dialog().getByRole("button", { name: "Close this table" }).count()).toBe(0);
  });
});

describe("a sheet", () => {
  it("takes in a result that arrives while it is open, and asks about the part that differs", async () => {
    await given(8, 2);
    await open("r", 1);
    await countBox("Triples", "Eve").fill("1");
    await countBox("Triples", "Hal").fill("1");
    await elsewhere("result", { table: 1, scores: [3, 7], triples: [0, 1, 0, 2], bear: 1 });
    expect(await desk.text("clash")).toContain("Triples, Hal: you have 1, they have 2");
    await click("Take theirs");
    await desk.press("Enter");
    await game(({ tables }) => tables[1].result).toEqual({ scores: [3, 7], triples: [1, 1, 0, 2], bear: 1 });
  });

  it("keeps another desk's correction of the same round", async () => {
    await given(4, 2);
    await decide(1);
    await elsewhere("rotate");
    await open("p");
    await click("Ann, round 1: won");
    await countBox("Triples", "Ann").fill("2");
    await elsewhere("correctRound", { round: 0, table: 0, scores: [4, 21] });
    await click("Save");
    await game(({ history }) => history[0][0]).toMatchObject({
      scores: [4, 21],
      winner: 1,
      triples: [2, 0, 0, 0],
    });
    await desk.get("player-cards").waitFor();
  });

  it("gives a ghost's triples to its partner, keeps a thrown Bunco, and refuses one too many", async () => {
    await given(3, 1, CLASSIC_BUNCO);
    await elsewhere("roll", { table: 0, result: "bunco" });
    await open("r");
    await countBox("Triples", "Ghost 1").fill("2");
    await countBox("Buncos", "Ghost 1").fill("3");
    await desk.press("Enter");
    await desk.get("toast").getByText("Boris has more Buncos than triples").waitFor();
    await countBox("Buncos", "Ghost 1").fill("1");
    await desk.press("Enter");
    await game(({ tables }) => tables[0]).toMatchObject({ triples: [1, 2, 0, 0], buncos: [1, 1, 0, 0] });
  });
});

describe("the room", () => {
  it("has one box for a latecomer's name, and no way to rank a ghost", async () => {
    await given(6);
    await elsewhere("bell");
    await elsewhere("bell");
    await decide(2);
    await elsewhere("rotate");
    await elsewhere("join", { ghost: 6, player: "Zoe" });
    await open("o");
    await dialog()
      .getByRole("heading", { name: /^Ghost \d, table \d$/ })
      .waitFor();
    expect(await dialog().getByRole("textbox").count()).toBe(1);
    expect(await dialog().getByRole("button", { name: "plays on" }).count()).toBe(0);
    await desk.page.keyboard.type("Nia\n");
    await game(({ standings, players }) =>
      standings.map(({ player }: any) => players[player].name).sort(),
    ).toEqual([...NAMES.slice(0, 6), "Nia", "Zoe"]);
  });

  it("asks before a name replaces one that another desk has just given", async () => {
    await given(4, 1);
    await desk.frame.locator('[data-player="1"]').click();
    await box("Name").fill("Bob");
    await elsewhere("rename", { player: 1, name: "Borya" });
    await desk.press("Enter");
    await game(({ players }) => players[1].name).toBe("Borya");
    expect(await desk.text("clash")).toContain("you have Bob, they have Borya");
    await click("Keep mine");
    await game(({ players }) => players[1].name).toBe("Bob");
  });

  it("tells of a table that another desk has added, and does not seat its people twice", async () => {
    await given(8);
    await elsewhere("closeTable", { table: 1 });
    await open("b");
    await dialog().getByLabel("Eve plays on").check();
    await elsewhere("addTable", { players: [4, 5, 6, 7] });
    expect(await dialog().innerText()).toContain("added from elsewhere: Eve, Frank, Gina, Hal");
    await box("Name 1").fill("Zoe");
    await box("Name 2").fill("Nia");
    await desk.press("Enter");
    await game(({ tables }) => tables.length).toBe(3);
  });

  it("keeps both of two prizes that are switched on in one moment", async () => {
    await given(4);
    await open("m");
    await dialog()
      .getByLabel(/Most triples|The draw/)
      .evaluateAll((switches: HTMLElement[]) => switches.forEach((one) => one.click()));
    await game(({ prizes }) => prizes.map(({ kind }: any) => kind)).toEqual([
      "wins",
      "bear",
      "triples",
      "draw",
    ]);
  });

  it("warns on a table, and beside the button, while its phone may hold throws", async () => {
    await given(8, 1);
    const link = (await tablo.links()).guest!;
    const phone = await joinPhone(link);
    await phone.claim({ table: 1 });
    phone.close();
    const mark = desk.get("table-1").getByTestId("unheard");
    await mark.getByText("Phone offline").waitFor();
    await elsewhere("bell");
    await decide(2);
    expect(await desk.text("prompt")).toBe("Check the score at table 2");
    expect(await desk.get("unheard").count()).toBe(1);
    await expectAccessible(desk);
    await expectFits(desk);

    const back = await joinPhone(link, { device: phone.device });
    back.socket.emit("unsent", 2);
    await mark.getByText("Phone still sending").waitFor();
    expect(await desk.text("prompt")).toBe("Check the score at table 2");
    back.socket.emit("unsent", 0);
    await expect.poll(() => desk.text("prompt")).toBe("Every table is decided");
    expect(await mark.count()).toBe(0);
    back.close();
  });
});
