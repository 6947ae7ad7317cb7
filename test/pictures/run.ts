import { Argument, Command, Option } from "commander";
import { languageSchema, type Language } from "../../schemas/phrase";
import { startWithPhones } from "../support/phone";
import { launchPhoneBrowser } from "../support/phonePage";
import { startTablo } from "../support/server";
import { banko } from "./scenes/banko";
import { demo } from "./scenes/demo";
import { evening } from "./scenes/evening";
import { faces } from "./scenes/faces";
import { hall } from "./scenes/hall";
import { quiz } from "./scenes/quiz";
import { series } from "./scenes/series";
import { start } from "./scenes/start";
import { studioOf, type Scene } from "./studio";

const SCENES = { start, quiz, evening, faces, hall, tournament: series, banko, demo };
const NAMES = new Set(Object.entries(SCENES).flatMap(([name, { pictures }]) => [name, ...pictures]));

const command = new Command("npm run pictures --")
  .description("Drives a real Tablo, and writes the manual's pictures and the README's animation.")
  .addArgument(new Argument("[names...]", "only these pictures or scenes").choices([...NAMES]))
  .addOption(new Option("--language <codes...>", "only in these languages").choices(languageSchema.options))
  .parse();
const isAsked = (name: string) => command.args.length === 0 || command.args.includes(name);

async function take(scene: Scene, language: Language, wanted: string[]) {
  const [tablo, browser] = await Promise.all([
    scene.phones ? startWithPhones() : startTablo(),
    launchPhoneBrowser(),
  ]);
  try {
    await tablo.command({ type: "show.look", language });
    await scene.play(studioOf(browser, tablo, language, wanted));
  } finally {
    await Promise.all([browser.close(), tablo.stop()]);
  }
}

async function takeAll(language: Language) {
  for (const [name, scene] of Object.entries(SCENES)) {
    const wanted = isAsked(name) ? scene.pictures : scene.pictures.filter(isAsked);
    if (wanted.length === 0) continue;
    await take(scene, language, wanted).catch((error) => {
      console.error(`${language}: the scene "${name}" failed.`, error);
      process.exitCode = 1;
    });
  }
}

await Promise.all(
  (command.opts<{ language?: Language[] }>().language ?? languageSchema.options).map(takeAll),
);
