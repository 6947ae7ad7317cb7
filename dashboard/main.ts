import { byGame } from "../schemas/games";
import { deskOf } from "./games";
import { mountPage } from "./mountPage";
import DeskShell from "./shell/DeskShell.vue";

mountPage(DeskShell, "#desk", {
  games: { en: byGame((game) => deskOf(game).words.en), ru: byGame((game) => deskOf(game).words.ru) },
});
