import { defineStrings } from "../defineStrings";

export default defineStrings({
  en: {
    title: "On air in two steps",
    lastStep: "Now show the picture",
    close: "Close the welcome",
    game: {
      title: "Start a game",
      hint: "On a game's tab, name the players and press the large button. Or watch bots play.",
      rehearse: "Rehearse with bots",
    },
    picture: {
      title: "Show the picture",
      hint: "On the big screen, or in your stream.",
      projector: "On a projector",
      obs: "In OBS",
    },
    later: "Before a real show, go through the Check tab.",
  },
  ru: {
    title: "Два шага до эфира",
    lastStep: "Теперь покажите картинку",
    close: "Закрыть подсказку",
    game: {
      title: "Начните игру",
      hint: "На вкладке игры впишите игроков и нажмите большую кнопку. Или посмотрите, как играют боты.",
      rehearse: "Репетиция с ботами",
    },
    picture: {
      title: "Покажите картинку",
      hint: "На большом экране или в трансляции.",
      projector: "В зале",
      obs: "В OBS",
    },
    later: "Перед эфиром загляните в «Проверку».",
  },
});
