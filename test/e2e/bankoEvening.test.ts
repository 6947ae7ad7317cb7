import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { ordinaryNames } from "../graphics/bankoScenes";
import { expectText, openProgramme } from "../graphics/livePage";
import { expectAccessible, openDesk, type Desk } from "../support/desk";
import { startWithPhones } from "../support/phone";
import { expectUsable, launchPhoneBrowser, openPhone, type PhonePage } from "../support/phonePage";

/** Of these the last stays at home, and one comes who is not on the list. */
const INVITED = ordinaryNames(48);
const WALK_IN = "Zoe <b>Late</b>";
const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4" fill="tan"/></svg>';

let tablo: Awaited<ReturnType<typeof startWithPhones>>;
let browser: Browser, desk: Desk, phone: PhonePage, air: Page;

beforeAll(async () => {
  [tablo, browser] = await Promise.all([startWithPhones(), launchPhoneBrowser()]);
  await tablo.command({ type: "show.look", language: "en" });
  desk = await openDesk(browser, tablo);
  await desk.open("banko");
});
afterEach(() => expect([...desk.errors, ...(phone?.errors ?? [])]).toEqual([]));
afterAll(() => Promise.all([browser?.close(), tablo?.stop()]));

const banko = async () => (await tablo.hostState()).banko;
const game = (pick: (view: any) => unknown) => expect.poll(async () => pick(await banko()));
const button = (name: string | RegExp) => desk.frame.getByRole("button", { name });
const dialog = () => desk.frame.getByRole("dialog");
const prompt = () => expect.poll(() => desk.text("prompt"));
const own = async () => (await banko()).players.find(({ name }: any) => name === INVITED[0]);

async function press(key: string) {
  await dialog().waitFor({ state: "detached" });
  await desk.caughtUp();
  await desk.press(key);
}

async function next(phase: string) {
  await press("Space");
  await desk.phase(phase);
}

async function markWinners(digits: string) {
  await press("Shift+R");
  await dialog().locator(":focus").waitFor();
  await desk.page.keyboard.type(digits);
}

describe("a Bunco night for 48 guests", { sequential: true }, () => {
  it("takes a pasted list, and guests who sign in or are ticked off", async () => {
    await button("Sign-in").click();
    await desk.get("names").fill(["Name", ...INVITED.map((name, at) => `${at + 1}. ${name}`)].join("\n"));
    await button("Expected").click();
    await desk.frame.getByLabel("Guests sign in by phone").check();
    await desk.frame.getByRole("img", { name: "The QR code for signing in" }).waitFor();

    const { guest: link } = await tablo.links();
    const stranger = await openPhone(browser, link);
    await stranger.page.getByLabel("What is your name?").fill(WALK_IN);
    await stranger.get("sign-in").tap();
    await stranger.get("signed-in").getByText(WALK_IN).waitFor();
    await stranger.close();

    phone = await openPhone(browser, link);
    await phone.page.getByLabel("What is your name?").fill("анна");
    await expectUsable(phone);
    await phone.button(INVITED[0]).tap();
    await phone.get("signed-in").waitFor();

    await desk.frame.getByLabel("Find a name").fill(INVITED[1].toLowerCase());
    await desk.press("Enter");
    await prompt().toBe("3 players · 1 table · 1 missing");
    await expectAccessible(desk);
  });

  it("keeps the list through a crash and a reload", async () => {
    await tablo.restart();
    await desk.reload();
    await prompt().toBe("3 players · 1 table · 1 missing");
    await desk.settled();
    await button("All are here").click();
    await prompt().toBe("49 players · 13 tables · 3 missing");
    await desk.frame.getByRole("checkbox", { name: INVITED[47] }).click();
    await prompt().toBe("48 players · 12 tables");
  });

  it("seats them for Bunco with the organiser's prizes, and a phone follows its guest", async () => {
    await button("Classic Bunco").click();
    await desk.frame.getByLabel("Sets of six rounds").selectOption("2");
    await desk.frame.getByLabel("How the score is kept").selectOption("paper");
    await button("Prizes").click();
    await dialog().getByLabel("The prize's name: Most Buncos").fill("The golden pie");
    await dialog().getByLabel("Sponsor: Most Buncos").fill("Corner Bakery");
    const choosing = desk.page.waitForEvent("filechooser");
    await button("Most Buncos: choose a picture").click();
    await (
      await choosing
    ).setFiles({ name: "pie.svg", mimeType: "image/svg+xml", buffer: Buffer.from(PICTURE) });
    await button("Most Buncos: remove the picture").waitFor();
    for (const id of ["draw", "draw-2"]) {
      await button("Add a draw").click();
      await desk.get(`plan-${id}`).getByRole("textbox").first().waitFor();
    }
    await dialog().getByLabel("One prize to a person").check();
    await expectAccessible(desk);
    await desk.press("Escape");
    await press("Shift+Enter");
    await desk.phase("seating");

    expect(await desk.text("round")).toBe("Set 1 of 2, round 1");
    expect((await banko()).players.map(({ name }: any) => name)).toEqual([...INVITED.slice(0, 47), WALK_IN]);
    await phone
      .get("own-seat")
      .getByText(`Table ${(await own()).place.table + 1}`, { exact: true })
      .waitFor();
  });

  it("shows the room its target and seats, and a Bunco from the last table", async () => {
    air = await openProgramme(browser, tablo);
    await next("playing");
    await expectText(air, "paper-room", "Target: 1");
    await expect.poll(() => air.locator("[data-testid^=table-]").count()).toBe(12);
    expect(await air.getByTestId("score").count()).toBe(0);

    // The sting is over in three seconds, so the page itself notes it.
    await air.evaluate(() => {
      const note = () => ((window as any).sting ??= document.querySelector(".sting")?.textContent);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    });
    const { tables, players } = await banko();
    const thrower = players[tables[11].seats[2]].name;
    await press("b");
    await dialog().getByRole("searchbox").fill(thrower);
    await desk.press("Enter");
    await expect.poll(() => air.evaluate(() => (window as any).sting)).toMatch(/BUNCO!.*Table 12/);
    await expectText(air, "bear-holder", thrower);
    await air.close();
  });

  it("takes a round's winners in one pass, and asks about a table that was entered elsewhere", async () => {
    await next("roundOver");
    await markWinners("1212121212");
    await tablo.command({ type: "banko.result", table: 0, winner: 1 });
    await tablo.command({ type: "banko.result", table: 11, winner: 1, scores: [4, 30] });
    await desk.get("clash").getByText("Table 1:").waitFor();
    await desk.page.keyboard.type("1");
    await expectAccessible(desk);
    await button("Keep mine").click();
    await desk.press("Enter");
    await game(({ tables }) => tables.map(({ winner }: any) => winner + 1).join("")).toBe("121212121212");
    expect((await banko()).tables[11].scores).toEqual([4, 30]);
    await next("seating");
  });

  it("takes a Bunco from a scorer's phone", async () => {
    await phone.get("keep-score").tap();
    await next("playing");
    const before = await own();
    await phone.get(`call-${before.place.seat}`).tap();
    await game(({ tables }) => tables[before.place.table].buncos[before.place.seat]).toBe(1);
    // At the head table it has rung the bell.
    if (before.place.table > 0) await next("roundOver");
    await desk.phase("roundOver");
    // The digits pass over a table whose result is in.
    await tablo.command({ type: "banko.result", table: 2, scores: [30, 4] });
    await desk.caughtUp();
    await markWinners("22222222222\n");
    await game(({ waitingFor }) => waitingFor).toEqual([]);
    expect((await banko()).tables[2]).toMatchObject({ winner: 0, scores: [30, 4] });
    await next("seating");
    expect((await own()).buncos).toBe(before.buncos + 1);
  });

  it("gives the prizes, one to a person, with the organiser's picture and sponsor", async () => {
    await press("m");
    await button("Finish the game now").click();
    await desk.phase("over");
    air = await openProgramme(browser, tablo);
    await expectText(air, "prize-buncos", "The golden pie");
    await expectText(air, "sponsor", "Corner Bakery");
    await air.getByTestId("own-picture").waitFor();
    await air.close();

    for (let shown = await banko(); shown.prizeOnShow; shown = await banko()) {
      const { id, kind, breakable } = shown.prizes.find(({ id }: any) => id === shown.prizeOnShow);
      await desk.caughtUp();
      if (breakable && kind !== "draw")
        await desk.get(`prize-${id}`).getByRole("button", { name: "Break the tie" }).click();
      else await desk.press("Space");
      await game(({ step }) => step).not.toBe(shown.step);
    }
    const { prizes } = await banko();
    const drawn = prizes.filter(({ kind }: any) => kind === "draw").flatMap(({ winners }: any) => winners);
    const winners = prizes.flatMap(({ winners }: any) => winners);
    expect([drawn.length, new Set(winners).size]).toEqual([2, winners.length]);
  });

  it("prints a diploma for each guest, and a record with the prizes", async () => {
    const opening = desk.page.context().waitForEvent("page");
    await desk.settled();
    await desk.get("handouts").click();
    const paper = await opening;
    const pages = async () =>
      (await paper.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/MediaBox/g)!.length;
    const { players, prizes } = await banko();
    const winner = players[prizes.find(({ id }: any) => id === "buncos").winners[0]].name;

    await paper.getByLabel("For whom").selectOption({ label: "Everybody" });
    await paper.getByRole("button", { name: "Print 48 sheets" }).waitFor();
    const diploma = await paper.locator(".sheet", { hasText: "The golden pie" }).textContent();
    for (const words of [winner, "Bunco"]) expect(diploma).toContain(words);
    expect(await pages()).toBe(48);

    await paper.getByRole("button", { name: "Record of results" }).click();
    await paper.getByRole("row", { name: `The golden pie ${winner}` }).waitFor();
    await paper.getByRole("cell", { name: WALK_IN, exact: true }).first().waitFor();
    expect(await pages()).toBeGreaterThan(1);
  });
});
