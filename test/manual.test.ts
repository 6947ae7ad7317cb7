import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { Language } from "../schemas/phrase";
import type { Strings } from "../ui/defineStrings";
import { createStrings } from "../ui/i18n";
import { ROOT } from "./support/server";

const LANGUAGES: Language[] = ["en", "ru"];
/** Folders whose code words a button or a card itself, outside `ui/strings`. */
const WORDED_IN_CODE = ["games", "extension/show", "dashboard", "bundles/lower-third/dashboard"];

const found = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, part]) => part);

function chaptersIn(language: Language): [name: string, text: string][] {
  const folder = join(ROOT, "docs/manual", language);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".md"))
    .map((file) => [file, readFileSync(join(folder, file), "utf8")]);
}

function outlineIn(language: Language): object[] {
  return chaptersIn(language).map(([name, text]) => ({
    name,
    headingsAndAnchors: found(text, /^(#+(?= )|<a id=".+">)/gm),
    steps: found(text, /^(\d+)\. /gm),
    picturesAndLinks: found(text, /\]\((?!https:)(.+?)\)/g),
  }));
}

const leavesOf = (strings: Strings): string[] =>
  Object.values(strings).flatMap((value) => (typeof value === "string" ? value : leavesOf(value)));

/** Every quoted text that begins with a capital, in either language. */
const quotedInCode = WORDED_IN_CODE.flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.[jt]s$/.test(file) && !/^dist\b/.test(file))
    .flatMap((file) => found(readFileSync(join(ROOT, folder, file), "utf8"), /["`](\p{Lu}.*?)["`]/gu)),
);

/** One form for any count, so that "Buzzer 1" is "Buzzer {n}" and "Other slides" is "Other slides: {n}". */
const withoutCounts = (label: string): string => label.replace(/\$?\{.*?\}|\d+/g, "#").replace(/: #$/, "");

function labelsIn(language: Language): Set<string> {
  const { getLocaleMessage } = createStrings(language).global;
  const strings = leavesOf((getLocaleMessage as (language: Language) => Strings)(language));
  const ownCode = quotedInCode.filter((text) => /[а-яё]/i.test(text) === (language === "ru"));
  return new Set([...strings.flatMap((text) => text.split(" | ")), ...ownCode].map(withoutCounts));
}

it("has the same chapters, headings, anchors, steps, pictures and links in both languages", () => {
  expect(outlineIn("en")).toHaveLength(10);
  expect(outlineIn("ru")).toEqual(outlineIn("en"));
});

describe.each(LANGUAGES)("the manual in %s", (language) => {
  const chapters = chaptersIn(language);

  it("sets in bold only what a screen says", () => {
    const labels = labelsIn(language);
    const unknown = chapters.flatMap(([name, text]) =>
      found(text, /\*\*(.+?)\*\*/g)
        .flatMap((path) => path.split(" → "))
        .flatMap((label) => (labels.has(withoutCounts(label)) ? [] : `${name}: ${label}`)),
    );
    expect(unknown).toEqual([]);
  });

  it("links only to its own chapters and their anchors", () => {
    const targets = chapters.flatMap(([name, text]) => [
      name,
      ...found(text, /<a id="(.+?)">/g).map((anchor) => `${name}#${anchor}`),
    ]);
    const links = chapters.flatMap(([, text]) => found(text, /\]\((?!https:|pictures\/)(.+?)\)/g));
    expect(links.filter((link) => !targets.includes(link))).toEqual([]);
  });
});
