import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { withZip } from "../../packs/zip";
import { PASSWORD, startStandIn } from "../extension/obs/standIn";
import { observe } from "../fixtures/data/observe";
import { PICTURE, SOUND, useTablo } from "../fixtures/data/story";
import { storedName } from "../packs/mediaFiles";
import { runTablo } from "../support/cli";
import { spoilPage, testFolder } from "../support/folders";
import { startWithPhones } from "../support/phone";
import { startTablo } from "../support/server";

it("moves a running show to another computer without its secrets, and mends damage there", async () => {
  const root = testFolder();
  const [file, data] = [join(root, "вечер игр.tablo"), join(root, "другой компьютер")];
  const obs = await startStandIn();
  onTestFinished(obs.stop);
  obs.addInput("Cameras", "Звонок", "xcomposite_input", { width: 1600, height: 900 });
  const here = await startWithPhones();
  onTestFinished(here.stop);
  await here.command({ type: "obs.connect", url: obs.url, password: PASSWORD });
  await useTablo(here);
  const shown = await observe(here);

  expect(await runTablo("backup", file, "--data", here.data)).toMatchObject({ status: 0, stderr: "" });
  const keys = Object.values(await here.links()).map((link) => /[\w-]{32}/.exec(link)![0]);
  await withZip(file, async ({ entries }) => {
    const all = Buffer.concat(await Promise.all(entries.map((entry) => entry.buffer())));
    for (const secret of [here.token, PASSWORD, ...keys]) expect(all.includes(secret)).toBe(false);
  });
  const doctor = await runTablo("doctor", "--data", here.data, "--port", `${here.port}`);
  expect(doctor.stdout).toMatch(/ok +Port +Tablo is running[^]*is sound: 5 games[^]*OBS 31.0.0 answers/);
  expect((await runTablo("restore", file, "--data", here.data)).stdout).toContain("start it again");
  await here.kill();

  expect((await runTablo("restore", file, "--data", data)).stdout).toContain("The backup is restored");
  const there = await startTablo({ data });
  onTestFinished(there.stop);
  await expect.poll(() => observe(there)).toEqual(shown);
  const bell = (await there.hostState()).sounds.cues.find(({ cue }: any) => cue === "bell");
  expect(Buffer.from(await (await fetch(there.origin + bell.url)).arrayBuffer())).toEqual(SOUND);

  await there.command({ type: "backup.dismiss" });
  // From here on only the games name the picture.
  await there.command({ type: "library.remove", pack: shown.library[0].id });
  await there.command({ type: "backup.now" });
  await there.kill("SIGINT");
  spoilPage(join(data, "tablo.sqlite"), "settings");
  writeFileSync(join(data, "nodecg/db/nodecg.sqlite3"), "rubbish ".repeat(1000));
  await there.start();
  expect(there.output()).toMatch(/The database was damaged[^]*NodeCG's database was damaged/);
  const { backup, quiz } = await there.hostState();
  expect([quiz, backup.notices]).toMatchObject([
    null,
    [{ kind: "damaged", backup: 1 }, { kind: "mixerDamaged" }],
  ]);
  expect(readFileSync(join(backup.notices[1].folder, "nodecg/db/nodecg.sqlite3"), "utf8")).toMatch(
    /^rubbish/,
  );
  // A removal sweeps the store before it is answered.
  await there.command({ type: "library.remove", pack: shown.library[1].id });
  expect(existsSync(join(data, "media", storedName(PICTURE, "png")))).toBe(true);

  await there.command({ type: "backup.goBack", backup: 1 });
  await there.restart();
  await expect.poll(() => observe(there)).toEqual({ ...shown, library: [], packs: [] });
});
