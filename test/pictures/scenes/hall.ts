import { setTimeout as pause } from "node:timers/promises";
import { joinHall } from "../../support/hallGuest";
import { openPhone, PORTRAIT, type PhonePage } from "../../support/phonePage";
import { rest } from "../camera";
import { disguise } from "../disguise";
import { OPEN, pick, quizUnderWay, RIGHT } from "../plays";
import type { Scene, Studio } from "../studio";

/** How many of the hall give each of the guesses. */
const VOTES = [13, 5, 3, 2, 1];

/** As a real phone does: the door hangs up while the audience's process is starting, and on a rush. */
async function keepJoining(link: string, name: string) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await pause(250)) {
    const guest = await joinHall(link, name).catch(() => undefined);
    if (guest) return guest;
  }
  throw new Error(`${name} could not join the hall.`);
}

async function screenOf({ page }: PhonePage) {
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  await rest(page);
  return (await page.screenshot()).toString("base64");
}

async function saveSideBySide({ browser, save }: Studio, screens: string[]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: PORTRAIT.height + 80 } });
  await page.setContent(`
    <body style="margin: 0; height: 100vh; display: flex; justify-content: space-evenly; align-items: center; background: #dde2ec">
    <style>img { border: 12px solid #15171c; border-radius: 36px }</style>
    ${screens.map((screen) => `<img src="data:image/png;base64,${screen}">`).join("")}`);
  await save("buzzer", page);
  await page.close();
}

export const hall: Scene = {
  pictures: ["phones", "buzzer", "audience"],
  phones: true,
  async play(studio) {
    const { browser, tablo, words, send, saveDesk } = studio;
    await quizUnderWay(studio);
    const { guest: link } = (await tablo.hostState()).phones.links;
    const desk = await studio.openDesk();
    await disguise(desk, tablo);

    const phones: PhonePage[] = [];
    const screens: string[] = [];
    for (const name of words.players) {
      const phone = await openPhone(browser, link, { locale: words.locale });
      await phone.button(name).waitFor();
      if (phones.push(phone) === 2) screens.push(await screenOf(phone));
      await phone.button(name).tap();
    }
    await desk.open("phones");
    await desk.get("place-2").locator("[data-phone]").waitFor();
    await saveDesk("phones", desk);

    await send({ type: "audience.set", on: true });
    const hallLink = (await tablo.hostState()).playAlong.link;
    const guesses = words.guesses.flatMap((guess, at) => Array<string>(VOTES[at]).fill(guess));
    const guests = await Promise.all(guesses.map((_, at) => keepJoining(hallLink, words.guests[at])));
    try {
      const asked = guests.map(
        ({ socket, view }) => view.question ?? new Promise((done) => socket.once("view", done)),
      );
      await send(pick(0, 0), OPEN);
      await Promise.all(asked);
      await Promise.all(guests.map((guest, at) => guest.answer(guesses[at])));

      const [, player] = phones;
      await player.page.locator("[data-buzzer=go]").waitFor();
      screens.push(await screenOf(player));
      await player.page.locator("[data-buzzer]").tap();
      await player.page.locator("[data-buzzer=you]").waitFor();
      await saveSideBySide(studio, [...screens, await screenOf(player)]);

      await send(RIGHT);
      await desk.open("quiz");
      await desk.frame.getByText(words.guesses.at(-1)!).first().waitFor();
      await saveDesk("audience", desk);
    } finally {
      for (const guest of guests) guest.close();
    }
  },
};
