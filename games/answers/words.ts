import { asCyrillic, plainLetters } from "./letters";
import { inDigits, isNumber } from "./numbers";

/** A text as it is compared. */
export interface Reading {
  /** All its letters and digits, run together. */
  letters: string;
  /** The words that carry its meaning, with numbers in digits. */
  words: string[];
  /** Those run together. Texts that share it are one answer. */
  gist: string;
}

const GROUPED_DIGITS = /(?<![\d.,])[1-9]\d{0,2}(?:[ ,]\d{3})+(?!\d)/g;
const ORDINAL_TAIL = /(?<=\d)(?:-?(?:[ыои]?й|а?я|о?е|[ое]?го|[ое]?му|[оы]?м|у?ю)|st|nd|rd|th)(?!\p{L})/gu;
const WORD = /(?:(?<=^|\p{L} )-)?\d+(?:[.,]\d+)?|\p{L}+/gu;
const OPENING = new RegExp(
  `^(?:(?:${[
    "(?:what|who|where) (?:is|are|was|were)|whats|whos|it is|its|i think|maybe",
    "это|(?:что|кто) так(?:ое|ой|ая|ие)|(?:я )?думаю|наверное?|может(?: быть)?",
    "an?|in|on|at|from|to|of|by|with|for|into|near|under",
    "во?|на|из|от|у|со?|ко?|об?|по|за|для|под|над|при|через|около",
  ].join("|")}) )+`,
);
const YEAR = /^(г|год[ау]?)$/;

function wordsOf(text: string): string[] {
  const plain = plainLetters(text.replace(/[№™]/g, " "))
    .trim()
    .replaceAll("−", "-")
    .replace(/(?<=\p{L})['’](?=\p{L})/gu, "")
    .replace(GROUPED_DIGITS, (number) => number.replace(/\D/g, ""))
    .replace(ORDINAL_TAIL, "");
  return (plain.match(WORD) ?? []).map((word) => word.replace(",", "."));
}

/** Two numbers stay apart, or "1 2" would be 12. */
function runTogether(words: string[]): string {
  return asCyrillic(
    words.map((word, at) => (isNumber(word) && isNumber(words[at - 1]) ? ` ${word}` : word)).join(""),
  );
}

export function read(text: string): Reading {
  const all = wordsOf(text);
  // Such as "?" or "+", where the sign is the whole answer.
  if (all.length === 0) return { letters: text.trim(), words: [], gist: text.trim() };
  const bare = all.filter((word) => word !== "the" || all.length === 1);
  const words = inDigits(bare.join(" ").replace(OPENING, "").split(" ").filter(Boolean)).filter(
    (word, at, each) => !(YEAR.test(word) && /^\d{3,4}$/.test(each[at - 1] ?? "")),
  );
  return { letters: runTogether(all), words, gist: runTogether(words) };
}

const BRACKETS = /[([]([^()[\]]*)[)\]]/;
const MOST_BRACKETS = 4;

/** Two or more, beside a surname. A single letter may be a word cut short, as in «Н. Новгород». */
const INITIALS = /^(?:\p{Lu}\.\s*){2,3}(?=\p{Lu}\p{Ll})|(?<=^\p{Lu}\p{Ll}+)(?:\s*\p{Lu}\.){2,3}$/u;

/** A pack's answer with and without its initials, and each part that is in brackets. */
export function formsOf(answer: string, depth = MOST_BRACKETS): string[] {
  if (depth === 0 || !BRACKETS.test(answer)) return [...new Set([answer, answer.replace(INITIALS, "")])];
  return ["$1", ""].flatMap((part) => formsOf(answer.replace(BRACKETS, part), depth - 1));
}
