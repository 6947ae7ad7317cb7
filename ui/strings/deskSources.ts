import { defineStrings } from "../defineStrings";

export default defineStrings({
  en: {
    title: "Sources",
    layout: "The programme's layout",
    layouts: {
      full: {
        name: "Full screen",
        hint: "The game takes the whole picture. A wide projector always shows this.",
      },
      overlay: {
        name: "Over a camera",
        hint: "A band below and scores in the corners. The band grows for a long question or a picture.",
      },
      cameras: { name: "Players' cameras", hint: "A named, transparent frame for each player." },
      vertical: { name: "Vertical", hint: "For phones. Make the source and the canvas in OBS 1080 × 1920." },
      classic: {
        name: "4:3 screen",
        hint: "A 4:3 projector takes this by itself. In OBS make the source 1600 × 1200.",
      },
    },
    cameras: {
      title: "Where the cameras go",
      how: "In OBS put each camera under the programme, and type these into Edit Transform (Ctrl+E).",
      noGame: "Start a game: the frames depend on the number of players.",
      player: "Player",
      size: "Size",
    },
    list: "Browser sources",
    how: "In OBS add a Browser source with the address and the size. A sound plays once, however many you add.",
    sources: {
      programme: { name: "Programme", hint: "The whole show, in the chosen layout" },
      vertical: { name: "Vertical programme", hint: "For a second stream" },
      scores: { name: "Scores", hint: "The podiums, or Banko's head table" },
      board: { name: "Board", hint: "The round's themes and prices" },
      question: { name: "Question", hint: "Empty until one is picked" },
      clock: { name: "Clock", hint: "Empty unless time is being counted" },
      tables: { name: "Banko tables", hint: "Every table's players and points" },
      audience: { name: "The audience", hint: "How many have answered, and how well" },
      series: { name: "Tournament", hint: "The bracket, or the table" },
    },
  },
  ru: {
    title: "Источники",
    layout: "Компоновка кадра",
    layouts: {
      full: {
        name: "Весь экран",
        hint: "Игра занимает весь кадр. Широкий проектор всегда показывает её так.",
      },
      overlay: {
        name: "Поверх камеры",
        hint: "Полоса внизу и счёт по углам. Для длинного вопроса или картинки полоса растёт.",
      },
      cameras: { name: "Камеры игроков", hint: "Прозрачная рамка с именем для каждого игрока." },
      vertical: {
        name: "Вертикальная",
        hint: "Для телефонов. Задайте источнику и холсту в OBS размер 1080 × 1920.",
      },
      classic: {
        name: "Экран 4:3",
        hint: "Проектор 4:3 выбирает её сам. В OBS задайте источнику размер 1600 × 1200.",
      },
    },
    cameras: {
      title: "Куда поставить камеры",
      how: "В OBS положите камеры под графику и введите эти числа в окне трансформации (Ctrl+E).",
      noGame: "Начните игру: рамки зависят от числа игроков.",
      player: "Игрок",
      size: "Размер",
    },
    list: "Источники для OBS",
    how: "Добавьте в OBS источник «Браузер» с этим адресом и размером. Сколько бы их ни было, звук прозвучит один раз.",
    sources: {
      programme: { name: "Графика", hint: "Всё шоу в выбранной компоновке" },
      vertical: { name: "Вертикальная графика", hint: "Для второй трансляции" },
      scores: { name: "Счёт", hint: "Тумбы игроков или главный стол Банко" },
      board: { name: "Табло", hint: "Темы и цены раунда" },
      question: { name: "Вопрос", hint: "Пусто, пока вопрос не выбран" },
      clock: { name: "Таймер", hint: "Пусто, пока не идёт отсчёт" },
      tables: { name: "Столы Банко", hint: "Игроки и очки каждого стола" },
      audience: { name: "Зрители", hint: "Сколько ответило и сколько верно" },
      series: { name: "Турнир", hint: "Сетка или таблица" },
    },
  },
});
