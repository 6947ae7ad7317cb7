const en = {
  name: "Name",
  role: "Who they are",
  add: "Add",
  show: "Show",
  hide: "Hide",
  remove: "Remove",
  empty: "Add the host and the guests. A strap stays on air for eight seconds.",
  follows: "Name whoever is answering in the quiz (this covers the podiums)",
  address: "Add this to OBS as a 1920×1080 browser source",
};

/** @type {typeof en} */
const ru = {
  name: "Имя",
  role: "Кто это",
  add: "Добавить",
  show: "Показать",
  hide: "Убрать",
  remove: "Удалить",
  empty: "Добавьте ведущего и гостей. Подпись держится в эфире восемь секунд.",
  follows: "Подписывать того, кто отвечает в «Своей игре» (закроет тумбы со счётом)",
  address: "Добавьте этот адрес в OBS как источник «Браузер» 1920×1080",
};

/** The desk shows this panel too, and names its own language. */
const wanted = new URLSearchParams(location.search).get("language") ?? navigator.language;
export const language = wanted.toLowerCase().startsWith("ru") ? "ru" : "en";
export const words = { en, ru }[language];
