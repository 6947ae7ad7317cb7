import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "./support/server";

const pagesIn = (folder: string) =>
  readdirSync(join(ROOT, folder)).flatMap((file) => (file.endsWith(".md") ? `${folder}/${file}` : []));
const LISTS = {
  "README.md": [...pagesIn("docs"), ...pagesIn("docs/manual/en")],
  "README.ru.md": pagesIn("docs/manual/ru"),
};
const PAGES = Object.entries(LISTS).flat(2);
const prose = (page: string) => readFileSync(join(ROOT, page), "utf8").replace(/```[^]*?```/g, "");

/** As GitHub names them. */
const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.+)$|<a id="(.+?)">/gm)].map(([, heading, id]) =>
    (heading ?? id)
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

it("has no link to a page, a file or a heading that is not there", () => {
  const broken = PAGES.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

it.each(Object.entries(LISTS))("lists every page in %s", (readme, pages) => {
  expect(pages.filter((page) => !prose(readme).includes(`(${page})`))).toEqual([]);
});
