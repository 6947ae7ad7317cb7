// The game in test/thirdGame is added to a copy of the sources, as docs/architecture.md says to add one.
import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ESLint } from "eslint";
import { expect, it, onTestFinished } from "vitest";
import { openProgramme } from "../graphics/livePage";
import { openDesk } from "../support/desk";
import { testFolder } from "../support/folders";
import { standInPads, stroke } from "../support/midiPads";
import { startWithPhones } from "../support/phone";
import { launchPhoneBrowser, openPhone } from "../support/phonePage";
import { ROOT } from "../support/server";

const GAME = join(ROOT, "test/thirdGame");
const SOURCES =
  "schemas games packs extension cli ui dashboard graphics phones streamdeck scripts sounds docs/manual package.json tsconfig.json";
const REGISTRIES = [
  ["schemas/games.ts", "tallySchemas", "banko: bankoSchemas,"],
  ["games/index.ts", "tally", "quiz, banko"],
  ["dashboard/games.ts", "tallyDesk", "banko: bankoDesk,"],
  ["graphics/games.ts", "tallyGraphics", "banko: bankoGraphics,"],
  ["phones/games.ts", "tallyPhone", "banko: bankoPhone,"],
];

async function buildWithThirdGame() {
  const copy = testFolder();
  for (const name of SOURCES.split(" ")) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  cpSync(GAME, copy, { recursive: true });
  for (const [file, name, last] of REGISTRIES) {
    const entry = last.endsWith(",") ? `tally: ${name}` : `, ${name}`;
    const registry = readFileSync(join(copy, file), "utf8").replace(last, last + entry);
    writeFileSync(join(copy, file), `import { ${name} } from "./tally";\n${registry}`);
  }
  const targets = ["schemas", "server", "dashboard", "graphics", "phones"];
  await promisify(execFile)(process.execPath, ["--import", "tsx", "scripts/build/all.ts", ...targets], {
    cwd: copy,
  });
  return join(copy, "dist/tablo.cjs");
}

it("gives a third game the desk, the graphic, a phone, pads, undo, History and a restart for ten files", async () => {
  const own = readdirSync(GAME, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(own.length + REGISTRIES.length).toBeLessThanOrEqual(10);

  const [bin, browser, pads] = await Promise.all([buildWithThirdGame(), launchPhoneBrowser(), standInPads()]);
  const tablo = await startWithPhones({ command: [process.execPath, bin], env: pads.env });
  onTestFinished(async () => void (await Promise.all([browser.close(), tablo.stop(), pads.close()])));
  const desk = await openDesk(browser, tablo);
  await desk.open("tally");
  await desk.frame.getByRole("button", { name: "Start Tally" }).click();
  const programme = await openProgramme(browser, tablo);
  const onAir = (scores: string) =>
    expect.poll(() => programme.getByTestId("tally").innerText()).toBe(scores);
  await desk.action("point-1").click();
  await onAir("Ann 1, Bob 0");

  const phone = await openPhone(browser, (await tablo.links()).guest);
  await phone.button("Bob").tap();
  await phone.button("Point").tap();
  await onAir("Ann 1, Bob 1");
  await desk.open("phones");
  await desk.get("place-1").locator("[data-phone]").waitFor();

  await tablo.command({ type: "controls.preset", device: "APC MINI", unit: 0, layout: "tally" });
  pads.plug("APC MINI");
  await pads.play("APC MINI", ...stroke(56));
  await expect.poll(() => pads.colour("APC MINI", 57)).toBe(1);
  await onAir("Ann 2, Bob 1");
  await desk.caughtUp();
  await desk.action("undo").getByText("A point to Ann").click();
  await onAir("Ann 1, Bob 1");

  await tablo.restart();
  await expect.poll(async () => (await tablo.phones()).seats[1]?.connected).toBe(true);
  await phone.status("connected");
  for (let point = 0; point < 4; point++) await phone.button("Point").tap();
  await onAir("Ann 1, Bob 5");

  await desk.caughtUp();
  await desk.open("history");
  await expect.poll(() => desk.text("past-games")).toMatch(/^Tally\s.*2 players\s+Bob$/s);
  await desk.open("check");
  expect(await desk.text("check-game")).toContain("The game on air is over");
  expect([...desk.errors, ...phone.errors]).toEqual([]);
});

it.each([
  ["extension/lan/phones.ts", "../../games/quiz/state", 1],
  ["dashboard/shell/input.ts", "../../schemas/bankoPhone", 1],
  ["graphics/quiz/graphics.ts", "../banko/graphics", 1],
  ["graphics/games.ts", "./banko/graphics", 0],
])("has the linter say whether %s may import %s", async (file, source, faults) => {
  const [{ messages }] = await new ESLint({ cwd: ROOT }).lintText(`import "${source}";`, {
    filePath: join(ROOT, file),
  });
  expect(messages.filter(({ ruleId }) => ruleId === "tablo/layers")).toHaveLength(faults);
});
