import { defineStrings } from "../defineStrings";

export default defineStrings({
  en: {
    soon: "Starting soon",
    paused: "Paused",
    timeUp: "Time is up",
    wrongLink:
      "This link is wrong, or has been replaced. Copy the programme's link from the desk's Phones page.",
    projector: {
      space: "Space",
      hint: "Click or press a key for full screen and sound",
      fullScreen: "Full screen",
      undo: "Undo",
      redo: "Redo",
      panic: "Panic",
      title: "Title card",
    },
  },
  ru: {
    soon: "Скоро начнём",
    paused: "Пауза",
    timeUp: "Время вышло",
    wrongLink:
      "Эта ссылка неверна или заменена. Скопируйте ссылку на картинку со страницы «Телефоны» на пульте.",
    projector: {
      space: "Пробел",
      hint: "Щёлкните или нажмите клавишу: включатся полный экран и звук",
      fullScreen: "Во весь экран",
      undo: "Отменить",
      redo: "Вернуть",
      panic: "Стоп",
      title: "Заставка",
    },
  },
});
