import { disguise } from "../disguise";
import { quizUnderWay } from "../plays";
import type { Scene } from "../studio";

export const evening: Scene = {
  pictures: ["check", "look", "obs", "backups", "order"],
  async play(studio) {
    const { tablo, words, send, saveDesk } = studio;
    await send({ type: "quiz.start", pack: await studio.pack(), players: words.players });
    await studio.openAir({ query: "?projector" });
    const desk = await studio.openDesk();
    await disguise(desk, tablo);
    await desk.open("check");
    await desk.frame.locator("[data-testid=check-sound]:not([data-state=bad])").waitFor();
    await saveDesk("check", desk);
    await saveDesk("look", desk, "look");
    await saveDesk("obs", desk, "obs");

    await send({ type: "backup.now" });
    await quizUnderWay(studio);
    await send({ type: "backup.now" });
    await saveDesk("backups", desk, "backup");

    const steps = [
      { card: "soon", minutes: 5 },
      { slide: { heading: words.welcome } },
      { card: "players" },
      { game: "quiz" },
      { card: "break", minutes: 10 },
      { card: "results" },
      { slide: { heading: words.thanks } },
    ];
    await send({ type: "order.set", steps }, { type: "order.go", to: 1 });
    await saveDesk("order", desk, "order");
  },
};
