import type { Pack } from "../../../schemas/pack";
import { pptx } from "../../packs/deck/builder";
import { body, button, heading, title, under } from "../../packs/deck/decks";
import { russianPack } from "../russianPack";
import type { Scene } from "../studio";

/** A pack's first round in PowerPoint. Nothing marks the answers, so the desk asks for a check of its reading. */
function deckOf({ title: name, rounds: [{ themes }] }: Pack, back: string) {
  const cells = themes.flatMap(({ name: theme, questions }) =>
    questions.map((question) => {
      const { price, content, answers } = question!;
      return { theme, price, text: (content[0] as { text: string }).text, answer: answers[0] };
    }),
  );
  const table = themes.map(({ name }) => [
    name,
    ...cells.flatMap(({ theme, price }, at) => (theme === name ? [[{ text: `${price}`, to: at + 2 }]] : [])),
  ]);
  return pptx([
    [title(name), { at: [5, 25, 90, 65], table }],
    ...cells.map((cell) => [heading(cell), body(cell.text), under(cell.answer), button(back, 1)]),
  ]);
}

export const start: Scene = {
  pictures: ["first-start", "deck", "editor"],
  async play({ tablo, language, words, openDesk, saveDesk }) {
    const desk = await openDesk();
    await saveDesk("first-start", desk);

    const pack: Pack = language === "ru" ? russianPack : await tablo.get("/packs/general-en");
    const buffer = await deckOf(pack, words.backButton);
    await desk.open("packs");
    const [chooser] = await Promise.all([
      desk.page.waitForEvent("filechooser"),
      desk.get("pack-file").click(),
    ]);
    await chooser.setFiles({ name: words.deckFile, mimeType: "application/octet-stream", buffer });
    await desk.get("deck-cell").first().waitFor();
    await desk.get("toast").waitFor({ state: "detached" });
    await saveDesk("deck", desk);

    await desk.get("review").getByRole("button").click();
    await desk.get("deck-cells").waitFor({ state: "detached" });
    await desk.frame.locator('[data-place="0-0-0"] [data-part=question]').click();
    await desk.frame.locator("[data-state=saved]").waitFor();
    await saveDesk("editor", desk);
  },
};
