import { marked } from "marked";
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "../../../schemas/phrase";
import { chaptersIn, MANUAL, type Chapter } from "./chapters";

const OUTPUT = "dashboard/dist/manual";
const WORDS = {
  en: { manual: "The host's manual", next: "Next", other: "ru", otherName: "По-русски" },
  ru: { manual: "Руководство ведущего", next: "Дальше", other: "en", otherName: "EN" },
};

function pageOf(chapter: Chapter, chapters: Chapter[], language: Language): string {
  const { manual, next, other, otherName } = WORDS[language];
  const linkTo = ({ name, title }: Chapter): string =>
    `<a href="${name}.html"${name === chapter.name ? ' aria-current="page"' : ""}>${title}</a>`;
  const following = chapters[chapters.indexOf(chapter) + 1];
  const text = marked.parse(chapter.markdown.replace(/(\]\([\w-]+)\.md/g, "$1.html"), { async: false });
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${chapter.title} · Tablo</title>
<link rel="stylesheet" href="../manual.css">
<nav aria-label="${manual}">
<p><b>Tablo</b> ${manual}</p>
<ol>${chapters.map((each) => `<li>${linkTo(each)}`).join("")}</ol>
<a class="language" href="../${other}/${chapter.name}.html" lang="${other}">${otherName}</a>
</nav>
<main>
${text}${following ? `<footer>${next}: ${linkTo(following)}</footer>` : ""}
</main>
</html>
`;
}

/** Plain pages with no script, so that they open from the disk too. It goes after the desk's own build. */
export function writeManual(): void {
  for (const language of ["en", "ru"] as const) {
    const pictures = join(language, "pictures");
    mkdirSync(join(OUTPUT, pictures), { recursive: true });
    // Not `cpSync`, which on Windows can fail on a path that is not ASCII.
    for (const file of readdirSync(join(MANUAL, pictures)))
      copyFileSync(join(MANUAL, pictures, file), join(OUTPUT, pictures, file));
    const chapters = chaptersIn(language);
    for (const chapter of chapters)
      writeFileSync(join(OUTPUT, language, `${chapter.name}.html`), pageOf(chapter, chapters, language));
  }
  copyFileSync(join(import.meta.dirname, "manual.css"), join(OUTPUT, "manual.css"));
}
