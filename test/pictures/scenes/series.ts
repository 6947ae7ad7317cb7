import { gridPack } from "../../support/desk";
import { playSeriesGame, SEMI_FINALS, startKnockout } from "../plays";
import type { Scene } from "../studio";

/** A fresh board for each game, or the desk would warn. No question of it is shown. */
function threeBoards(title: string) {
  const grid = gridPack({ themes: 5, rows: 5, rounds: 3 });
  const questions = grid.rounds.flatMap(({ themes }) => themes.flatMap((theme) => theme.questions));
  for (const [at, question] of questions.entries()) question.content = [{ text: `Question ${at}?` }];
  return { ...grid, title };
}

export const series: Scene = {
  pictures: ["series", "series-air", "diploma"],
  async play(studio) {
    const { tablo, words, send, save } = studio;
    const pack = await tablo.uploadPack(threeBoards(words.cup));
    await startKnockout(studio);
    await send({ type: "show.screen", screen: "bracket" });
    const desk = await studio.openDesk();
    await desk.get("series-pack").selectOption(pack);
    await desk.get("supply").waitFor();
    await studio.saveDesk("series", desk);

    for (const scores of SEMI_FINALS) await playSeriesGame(studio, pack, scores);
    await send({ type: "show.screen", screen: "bracket" });
    const air = await studio.openAir();
    await air.locator("[data-card=bracket]").waitFor();
    await save("series-air", air);
    await air.close();

    await playSeriesGame(studio, pack, [310, 220, 140, 90]);
    await studio.caughtUp(desk);
    await desk.get("to-series").click();
    await desk.settled();
    const [paper] = await Promise.all([
      desk.page.context().waitForEvent("page"),
      desk.get("handouts").click(),
    ]);
    await paper.locator(".sheet").first().waitFor();
    await paper.getByRole("switch").first().click();
    await save("diploma", paper);
  },
};
