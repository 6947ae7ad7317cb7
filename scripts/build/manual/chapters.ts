import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "../../../schemas/phrase";

export const MANUAL = "docs/manual";

/** In reading order. */
export const CHAPTERS = [
  "install",
  "first-show",
  "questions",
  "hall",
  "stream",
  "evening",
  "audience",
  "tournament",
  "banko",
  "trouble",
];

export interface Chapter {
  name: string;
  title: string;
  markdown: string;
}

export function chaptersIn(language: Language): Chapter[] {
  return CHAPTERS.map((name) => {
    const markdown = readFileSync(join(MANUAL, language, `${name}.md`), "utf8");
    return { name, title: /^# (.+)/.exec(markdown)?.[1] ?? name, markdown };
  });
}
