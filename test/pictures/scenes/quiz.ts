import { OPEN, pick, press, quizUnderWay } from "../plays";
import type { Scene } from "../studio";

export const quiz: Scene = {
  pictures: ["projector", "answering", "on-air"],
  async play(studio) {
    const { send, save, saveDesk } = studio;
    await quizUnderWay(studio, { buzzSeconds: 0, answerSeconds: 60 });
    await send({ type: "show.look", layout: "classic" });
    const projector = await studio.openAir({ query: "?projector", height: 960 });
    await save("projector", projector);
    await projector.close();

    await send({ type: "show.look", layout: "full" });
    const air = await studio.openAir();
    const desk = await studio.openDesk();
    await send(pick(0, 0), OPEN, press(1));
    await air.locator("[data-phase=answering]").waitFor();
    await save("on-air", air);
    await saveDesk("answering", desk);
  },
};
