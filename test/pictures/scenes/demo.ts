import { join } from "node:path";
import { CLUB_BUNCO } from "../../../schemas/banko";
import { ROOT } from "../../support/server";
import { startFilm } from "../film";
import {
  CLOSE,
  OPEN,
  pick,
  playSeriesGame,
  press,
  quizUnderWay,
  RIGHT,
  roll,
  SEMI_FINALS,
  startKnockout,
  throwAround,
} from "../plays";
import type { Scene } from "../studio";

/** The README's animation. */
export const demo: Scene = {
  pictures: ["demo"],
  async play(studio) {
    const { tablo, language, words, send } = studio;
    await send({ type: "show.look", living: false });
    await quizUnderWay(studio);
    const air = await studio.openAir({ width: 800, height: 450 });
    const film = await startFilm(air);
    const shown = (selector: string) => air.locator(selector).first().waitFor({ state: "attached" });

    /** Sends the commands, and films from the moment when the graphic has heard of the last. */
    async function shot(seconds: number, ...commands: object[]) {
      await send(...commands);
      await film.hear((await tablo.state()).revision);
      await film.shoot(seconds);
    }

    await film.cut();
    await shot(1);
    await shot(2, pick(0, 0));
    await shot(1, OPEN, press(1));
    await shot(1.3, RIGHT);
    await send(CLOSE);
    await shown("[data-phase=board]");
    await film.cut();
    await shot(2.4, pick(1, 2));

    await send({ type: "quiz.cancel" }, { type: "quiz.adjust", player: 1, delta: 150 });
    await shown("[data-phase=board]");
    await film.cut();
    await shot(4.2, { type: "quiz.finish" });

    await startKnockout(studio);
    for (const scores of SEMI_FINALS) await playSeriesGame(studio, await studio.pack(), scores);
    await send({ type: "show.screen", screen: "bracket" });
    await shown("[data-card=bracket]");
    await film.cut();
    await shot(1.8);

    const players = words.guests.slice(0, 12);
    await send(
      { type: "banko.start", players, seating: "listed", rules: CLUB_BUNCO },
      { type: "banko.bell" },
    );
    await throwAround(studio, 3);
    await shot(0);
    await film.cut();
    await shot(1.4, roll(0, [1, 6, 1]));
    await shot(4, roll(0, [1, 1, 1]));
    film.save(join(ROOT, "docs/images", language === "en" ? "demo.webp" : `demo.${language}.webp`));
    console.log(`${language}: demo`);
  },
};
