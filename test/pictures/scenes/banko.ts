import { roll, throwAround } from "../plays";
import type { Scene } from "../studio";

export const banko: Scene = {
  pictures: ["banko-setup", "banko-air", "banko-play"],
  async play(studio) {
    const { words, send, saveDesk } = studio;
    const desk = await studio.openDesk();
    await desk.open("banko");
    await desk.frame.locator("main textarea").first().fill(words.guests.slice(0, 12).join("\n"));
    await saveDesk("banko-setup", desk);

    await send({ type: "banko.start", players: words.guests.slice(0, 12), seating: "listed" });
    const air = await studio.openAir();
    await studio.save("banko-air", air);
    await air.close();

    await send({ type: "banko.start", players: words.guests, seating: "listed" }, { type: "banko.bell" });
    await throwAround(studio, 12);
    await send(roll(4, [5, 5, 5]));
    await saveDesk("banko-play", desk);
  },
};
