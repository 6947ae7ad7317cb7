/** `npm run portable`: for each system, one zip with Tablo, its packages, a Node and a launcher. */
import { createWriteStream, mkdirSync, mkdtempSync, readFileSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { version } from "../../package.json";
import type { Language } from "../../schemas/phrase";
import { isForTarget, ownFiles, packageFiles, type AppFile } from "./contents";
import { fetchNode } from "./fetch";
import { SYSTEMS, type System } from "./systems";

const RUNNABLE = { mode: 0o100755 };

/** The manual is most needed when Tablo will not start. */
function shortcutToManual(language: Language): Buffer {
  const page = `app/dashboard/dist/manual/${language}/install.html`;
  return Buffer.from(`<!doctype html><meta http-equiv="refresh" content="0; url=${page}">\n`);
}

async function writeArchive(
  archive: string,
  system: System,
  files: AppFile[],
  scratch: string,
): Promise<void> {
  const isWindows = system.target.startsWith("win32");
  /** With the system's line ends: cmd.exe misreads labels without them. */
  function text(name: string): Buffer {
    const lines = readFileSync(join(import.meta.dirname, "launchers", name), "utf8");
    return Buffer.from(
      lines.replaceAll("LAUNCHER", system.launcher).replace(/\r?\n/g, isWindows ? "\r\n" : "\n"),
    );
  }

  const { program, licence } = fetchNode(system, scratch);
  const output = createWriteStream(`${archive}.part`);
  const zip = new ZipFile().on("error", (error: Error) => output.destroy(error));
  zip.addBuffer(text(isWindows ? "Tablo.cmd" : "Tablo.sh"), `Tablo/${system.launcher}`, RUNNABLE);
  zip.addBuffer(text("README.txt"), "Tablo/README.txt");
  zip.addBuffer(shortcutToManual("en"), "Tablo/Manual.html");
  zip.addBuffer(shortcutToManual("ru"), "Tablo/Руководство.html");
  zip.addFile(program, `Tablo/node/${basename(program)}`, RUNNABLE);
  zip.addFile(licence, "Tablo/node/LICENSE");
  for (const [name, source] of files)
    if (isForTarget(name, system.target)) zip.addFile(source, `Tablo/app/${name}`);
  zip.end();
  await pipeline(zip.outputStream, output);
  await rename(`${archive}.part`, archive);
}

async function make(words: string[], scratch: string): Promise<void> {
  const named = words.filter((word) => Object.hasOwn(SYSTEMS, word));
  const [place, stray] = words.filter((word) => !named.includes(word));
  if (stray)
    throw new Error(`Name one folder, and any of these systems: ${Object.keys(SYSTEMS).join(", ")}.`);
  const folder = place ? resolve(process.env.INIT_CWD ?? ".", place) : resolve("release");
  mkdirSync(folder, { recursive: true });
  const files = [...ownFiles(), ...packageFiles(scratch)];
  for (const [name, system] of Object.entries(SYSTEMS)) {
    if (named.length > 0 && !named.includes(name)) continue;
    const archive = join(folder, `tablo-${version}-${name}.zip`);
    await writeArchive(archive, system, files, scratch);
    console.log(archive);
  }
}

const scratch = mkdtempSync(join(tmpdir(), "tablo-portable-"));
await make(process.argv.slice(2), scratch).catch((error: Error) => {
  console.error(`The archive could not be made. ${error.message}`);
  process.exitCode = 1;
});
await rm(scratch, { recursive: true, force: true });
