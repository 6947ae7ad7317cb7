const list = (names: string) => names.trim().split(/\s+/);

const en = {
  locale: "en-GB",
  players: ["Anna", "Ben", "Clara"],
  teams: list("Owls Foxes Otters Badgers Beavers Lynxes Wolves Herons"),
  guests: list(`
    Alice Adam Bella Bruno Carol Colin Daisy David Ella Eric Fiona Frank Grace George Holly Henry
    Iris Ivan Julia Jack Kate Kevin Laura Leo Maria Mark Nina Noah Olivia Oscar Paula Peter
    Rose Robert Sara Simon Tina Tom Una Victor Wendy Will Yasmin Zoe Amy Hugo Lucy Max`),
  cup: "The School Cup",
  deckFile: "Friday quiz.pptx",
  backButton: "Back",
  welcome: "Welcome to quiz night!",
  thanks: "Thank you for coming",
  /** What the hall types for the first cell, the commonest first. */
  guesses: ["Venice", "Amsterdam", "Rome", "Venise", "Verona"],
};

const ru: typeof en = {
  locale: "ru-RU",
  players: ["Анна", "Борис", "Вера"],
  teams: list("Совы Лисы Ежи Барсуки Бобры Рыси Волки Зубры"),
  guests: list(`
    Алиса Антон Белла Вадим Галина Глеб Дарья Денис Елена Егор Жанна Захар Зоя Иван Ирина Игорь
    Катя Кирилл Лариса Лев Мария Максим Нина Никита Ольга Олег Полина Пётр Рита Роман Света Семён
    Таня Тимур Ульяна Фёдор Юлия Юрий Яна Яков Алла Артём Вика Гриша Лида Миша Надя Паша`),
  cup: "Кубок школы",
  deckFile: "Игра в пятницу.pptx",
  backButton: "Назад",
  welcome: "Добро пожаловать!",
  thanks: "Спасибо за игру!",
  guesses: ["Венеция", "Амстердам", "Рим", "Винеция", "Верона"],
};

/** Whatever a picture shows that Tablo does not translate. */
export const WORDS = { en, ru };
