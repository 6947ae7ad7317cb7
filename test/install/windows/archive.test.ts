import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { observe } from "../../fixtures/data/observe";
import { useTablo } from "../../fixtures/data/story";
import { audiencePack, RIVER, startOf, UNANSWERED } from "../../support/audiencePack";
import { joinHall } from "../../support/hallGuest";
import { lightPad, standInPads } from "../../support/midiPads";
import { startWithPhones } from "../../support/phone";
import { ROOT, startTablo } from "../../support/server";
import { homeFolder, npm, run } from "../tools";
import { expectWholeShow, startInstalled } from "../wholeShow";
import { startWindows } from "./wine";

const { home, remove } = homeFolder();
const LAUNCHER = ["cmd", "/c", "Tablo\\Tablo.cmd"];
/** What the launcher runs, so that a kill reaches Node itself. */
const NODE = ["Tablo/node/node.exe", "Tablo/app/dist/tablo.cjs"];
let windows: Awaited<ReturnType<typeof startWindows>>;

beforeAll(async () => {
  await npm(["run", "portable", "--", home, "windows-x64"], { cwd: ROOT });
  await run("unzip", ["-q", readdirSync(home)[0]], { cwd: home });
  windows = await startWindows(home);
});
afterAll(async () => {
  windows?.stop();
  await remove();
});

const on = (program: string[], data: string, env = {}) => ({
  command: windows.command(...program),
  cwd: home,
  data: join(home, data),
  env: { ...windows.env, ...env },
});

it("starts from Tablo.cmd, imports each format and plays a quiz to its end", async () => {
  const tablo = await startInstalled(on(LAUNCHER, "игры"));
  await expectWholeShow(tablo);
  expect(tablo.output()).toMatch(/Data folder: +Z:\\.*\\игры/);
  // Wine itself complains of a computer with no sound card.
  expect(tablo.output().replace(/^ALSA lib .*/gm, "")).not.toMatch(/warn|error/i);
});

it("resumes after a kill, backs up a running show and restores it in another folder", async () => {
  const here = await startTablo(on(NODE, "здесь"));
  onTestFinished(here.stop);
  await useTablo(here);
  const shown = await observe(here);
  await here.restart();
  await expect.poll(() => observe(here)).toEqual(shown);

  expect(await windows.run(...LAUNCHER, "backup", "вечер игр.tablo", "--data", "здесь")).toContain(
    "Saved 5 games",
  );
  expect(existsSync(join(home, "вечер игр.tablo"))).toBe(true);
  await here.kill();
  expect(await windows.run(...LAUNCHER, "restore", "вечер игр.tablo", "--data", "там")).toContain(
    "is restored",
  );
  const there = await startTablo(on(NODE, "там"));
  onTestFinished(there.stop);
  await expect.poll(() => observe(there)).toEqual(shown);
});

it("hands the hall's phones to the audience's process, and deletes their record with the game", async () => {
  const tablo = await startWithPhones(on(NODE, "с залом"));
  onTestFinished(tablo.stop);
  for (const command of [
    startOf(await tablo.uploadPack(audiencePack)),
    { type: "audience.set", on: true },
    RIVER,
  ])
    await tablo.command(command);
  const { link } = (await tablo.hostState()).playAlong;
  const phones = await Promise.all(Array.from({ length: 30 }, (_, at) => joinHall(link, `Гость ${at}`)));
  onTestFinished(() => phones.forEach(({ close }) => close()));
  await Promise.all(phones.map(({ answer }) => answer("Volga")));
  for (const command of UNANSWERED) await tablo.command(command);
  await expect.poll(() => phones.map(({ guest }) => guest!.score)).toEqual(Array(30).fill(100));
  await tablo.command({ type: "history.delete", game: (await tablo.get("/games"))[0].id });
  expect(readdirSync(join(tablo.data, "audience"))).toEqual([]);
});

it("puts a pad's lights out when it is killed", async () => {
  const pads = await standInPads();
  onTestFinished(() => void pads.close());
  const tablo = await startTablo(on(NODE, "с пэдом", pads.env));
  onTestFinished(tablo.stop);
  const litPads = await lightPad(tablo, pads);
  await tablo.kill();
  await expect.poll(pads.pid).toBeUndefined();
  expect(litPads()).toBe(0);
});
