import { describe, expect, it } from "vitest";
import { judgeOf } from "../../../games/answers/judge";
import { builtInPacks } from "../../../packs/builtIn";
import { errorsIn } from "./errorRates";

const verdict = (answer: string | string[], text: string, wrongAnswers: string[] = []) =>
  judgeOf({ answers: [answer].flat(), wrongAnswers, choices: [] }).verdictOn(text);

describe("makes no difference of", () => {
  it.each([
    ["case, ё and emoji", "Пётр Кулешов", "петр КУЛЕШОВ 🎉"],
    ["quotes and punctuation", "«Слава богу, ты пришел!»", "слава богу ты пришел"],
    ["hyphens and spaces", "Санкт-Петербург", "санктпетербург"],
    ["accents", "Beyoncé", "beyonce"],
    ["a stress mark", "Хоку́сай", "Хокусай"],
    ["an apostrophe", "Newton's cradle", "newtons cradle"],
    ["what is", "The Nile", "What is the Nile?"],
    ["the pack's own what is", "What is JParty?", "jparty"],
    ["это", "Волга", "это Волга"],
    ["an article", "A piano", "the piano"],
    ["a preposition and a case", "Москва", "в Москве"],
    ["the pack's preposition", "В Советском Союзе", "Советский Союз"],
    ["a part in brackets, left out", "(Александр) Пушкин", "Пушкин"],
    ["a part in brackets, said", "(Александр) Пушкин", "Александр Пушкин"],
    ["one of two such parts", "[река] Волга (Итиль)", "река Волга"],
    ["initials, left out", "И. С. Тургенев", "тургенев"],
    ["initials after the surname", "Пушкин А.С.", "Пушкин"],
    ["a wrong letter", "Достоевский", "Дастоевский"],
    ["a lost letter", "Mississippi", "Missisippi"],
    ["two letters swapped", "Einstein", "Einstien"],
    ["a case of two words", "Курская дуга", "на Курской дуге"],
    ["another preposition", "Полтава", "под Полтавой"],
    ["a case of a short word", "Уфа", "в Уфе"],
    ["a number sign", "Палата № 6", "палата 6"],
    ["words before a minus", "-40", "What is -40"],
    ["a vowel that drops", "Египет", "из Египта"],
    ["Latin lookalikes", "Москва", "MOCKBA"],
    ["one lookalike", "Ока", "Oка"],
    ["Russian lookalikes", "Rome", "Rоmе"],
    ["the English layout", "Жуков", ";erjd"],
    ["the Russian layout", "Paris", "Зфкшы"],
    ["a number in words", "7", "семь"],
    ["a number in digits", "Twenty-one", "21"],
    ["a number among words", "7 холмов", "семь холмов"],
    ["an ordinal", "Пётр I", "Петр Первый"],
    ["a Roman numeral", "Henry VIII", "henry the 8th"],
    ["a century in Russian letters", "XX век", "ХХ век"],
    ["a date", "9 мая", "девятого мая"],
    ["a year", "1945", "в 1945 году"],
    ["grouped digits", "1500", "1 500"],
    ["a decimal comma", "3.14", "3,14"],
    ["nothing, where a sign is the answer", "?", "?"],
  ])("%s", (_, answer, text) => expect(verdict(answer, text).right).toBe(true));
});

describe("holds wrong", () => {
  it.each([
    ["another number", "1941", "1942"],
    ["another number in a long answer", "Apollo 11", "Apollo 12"],
    ["another Roman numeral", "Александр III", "Александр II"],
    ["another ordinal", "Людовик XIV", "Людовик шестнадцатый"],
    ["a missing numeral", "Пётр I", "Пётр"],
    ["another sign", "-40", "40"],
    ["a moved point", "3.14", "314"],
    ["two numbers", "12", "1 2"],
    ["a close word", "Иран", "Ирак"],
    ["a close long word", "Австрия", "Австралия"],
    ["another beginning", "Ирландия", "Исландия"],
    ["another first letter", "Gambia", "Zambia"],
    ["another painter", "Monet", "Manet"],
    ["a surname for a name", "Иван", "Иванов"],
    ["several guesses", "Волга", "Волга или Дон"],
    ["a list", "Volga", "Don, Volga, Ob"],
    ["a denial", "Волга", "не Волга"],
    ["an English denial", "The Nile", "not the Nile"],
    ["a denial that is joined on", "симметрия", "асимметрия"],
    ["the common word of a name", "Сталинградская битва", "битва"],
    ["the same in English", "The Black Sea", "sea"],
    ["a surname alone", "Александр Пушкин", "Пушкин"],
    ["other initials", "Л. Н. Толстой", "А. Н. Толстой"],
    ["a name without its shortened word", "Н. Новгород", "Новгород"],
    ["only what is in brackets", "Волга (река)", "река"],
    ["emoji alone", "Волга", "🌊"],
    ["nothing, where the pack has no answer", "", ""],
  ])("%s", (_, answer, text) => expect(verdict(answer, text).right).toBe(false));

  it("what the pack lists as wrong, however close it is", () => {
    expect(verdict("Нейтрон", "нейрон").right).toBe(true);
    expect(verdict("Нейтрон", "это нейрон", ["Нейрон"])).toMatchObject({ right: false, near: false });
    expect(verdict("Нейтрон", "нейтрон", ["Нейрон"]).right).toBe(true);
  });
});

it("takes every accepted answer", () => {
  expect(["Денали", "мак кинли"].map((text) => verdict(["Денали", "Мак-Кинли"], text).right)).toEqual([
    true,
    true,
  ]);
});

it("marks a near miss for the host, and not a plain one", () => {
  const near = (text: string) => verdict("Александр Пушкин", text).near;
  expect(["Пушкин", "Пушкин Александр", "Аликсандр Пушкен?", "Лермонтов"].map(near)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(verdict("Шекспир", "Шэкспер").near).toBe(true);
});

it("gives one form to answers that differ only in how they are written", () => {
  const forms = ["Дон", "это дон!", "ДОН 🙂", "Дoн"].map((text) => verdict("Волга", text).form);
  expect(new Set(forms).size).toBe(1);
  expect(verdict("Волга", "Днепр").form).not.toBe(forms[0]);
});

it("knows which messages are a guess at a number", () => {
  const judge = judgeOf({ answers: ["1961"], wrongAnswers: [], choices: [] });
  expect(judge.isGuessable).toBe(true);
  const fits = ["1960", "в 1957 году", "сорок", "привет всем", "1960 или 1961"].map(
    (text) => judge.verdictOn(text).fits,
  );
  expect(fits).toEqual([true, true, true, false, false]);
});

describe("options", () => {
  const choices = ["Lisbon", "Paris", "The Hague", "Oslo"].map((text, at) => ({ label: "ABCD"[at]!, text }));
  const judge = judgeOf({ answers: ["B"], wrongAnswers: [], choices });

  it.each(["B", "b)", "В", "option B", "paris", "B: Paris", "it's Paris", "Зфкшы"])(
    "take %s for the right one",
    (text) => expect(judge.verdictOn(text)).toMatchObject({ form: "B", right: true, fits: true }),
  );
  it.each([
    ["a", "A"],
    ["hague", "C"],
    ["D.", "D"],
  ])("take %s for a wrong one", (text, form) =>
    expect(judge.verdictOn(text)).toMatchObject({ form, right: false, fits: true }),
  );
  it.each(["hello", "B or C", "A, B", ":D", "ф", "not B", "E", "A Paris?!x"])(
    "take %s for no option",
    (text) => expect(judge.verdictOn(text)).toMatchObject({ right: false, fits: false }),
  );
});

it.each(Object.keys(builtInPacks))("tells every answer of %s from the others", (id) => {
  expect(errorsIn(builtInPacks[id]!)).toMatchObject({ refused: [], accepted: [] });
});
