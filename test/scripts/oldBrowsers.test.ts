import { readFileSync } from "node:fs";
import { ESLint } from "eslint";
import { expect, it } from "vitest";
import { OLDEST } from "../../scripts/build/browsers.js";

const eslint = new ESLint();

async function complaints(filePath: string, text: string) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages.map(({ ruleId, line }) => `${line} ${ruleId}`);
}

it.each([
  ["export const sorted = (list: number[]): unknown => list.toSorted();", "es-x/no-array-prototype-tosorted"],
  ["export const late = /(?<=a)b/;", "compat/compat"],
  ["export const pair = Promise.withResolvers();", "es-x/no-promise-withresolvers"],
  ["requestIdleCallback(String);", "compat/compat"],
])("refuses %s in a page, and not on the server", async (code, rule) => {
  for (const folder of ["dashboard", "graphics", "phones", "ui", "schemas"])
    expect(await complaints(`${folder}/new.ts`, code), folder).toEqual([`1 ${rule}`]);
  expect(await complaints("extension/new.ts", code)).toEqual([]);
});

it.each([
  "p:has(b) { color: red; }",
  "p { container-type: size; }",
  "p { color: color-mix(in srgb, red, blue); }",
  "p { translate: 1px; }",
  "p { height: 100dvh; }",
])("refuses %s in a sheet and in a component", async (rule) => {
  expect(await complaints("ui/new.css", rule)).toEqual(["1 css/use-baseline"]);
  const component = `<template><p /></template>\n\n<style scoped>\n${rule}\n</style>\n`;
  expect(await complaints("graphics/NewPart.vue", component)).toEqual(["4 css/use-baseline"]);
});

it("reads a component's template too", async () => {
  expect(
    await complaints("phones/NewPart.vue", "<template>\n<p>{{ [].toReversed() }}</p>\n</template>"),
  ).toEqual(["2 vue/no-restricted-syntax"]);
});

it("has the manual name the browsers that the build is for", () => {
  const manual = readFileSync("docs/phones.md", "utf8");
  const { chrome, safari, ios, firefox } = OLDEST;
  for (const name of [`Chromium ${chrome}`, `Safari ${safari}`, `iOS ${ios}`, `Firefox ${firefox}`])
    expect(manual).toContain(name);
});
