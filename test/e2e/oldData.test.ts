import Sqlite from "better-sqlite3";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { version as current } from "../../package.json";
import { observe, playOn } from "../fixtures/data/observe";
import { contentsOf, testFolder } from "../support/folders";
import { ROOT, startTablo } from "../support/server";

const FIXTURES = join(ROOT, "test/fixtures/data");
const versions = readdirSync(FIXTURES).filter((name) => /^\d/.test(name));

it("has the data folders of the first release and of this one", () =>
  expect(versions).toEqual(expect.arrayContaining(["0.1.0", current])));

describe.each(versions)("the data folder of Tablo %s", (version) => {
  const recorded = JSON.parse(readFileSync(join(FIXTURES, version, "recorded.json"), "utf8"));
  // The commands that were legal then still are. A later version may have more.
  const { offers } = recorded.shown.host.quiz;
  offers.commands = expect.arrayContaining(offers.commands);

  it.each(["its snapshots", "its events alone"])("opens whole from %s, and play goes on", async (source) => {
    const data = testFolder();
    cpSync(join(FIXTURES, version, "data"), data, { recursive: true });
    const media = contentsOf(join(data, "media"));
    if (source === "its events alone") {
      const db = new Sqlite(join(data, "tablo.sqlite"));
      expect(db.prepare("DELETE FROM snapshots").run().changes).toBeGreaterThan(0);
      db.close();
    }
    const tablo = await startTablo({ data });
    onTestFinished(tablo.stop);

    // A later version may add fields, but may neither drop nor change one.
    await expect.poll(() => observe(tablo)).toMatchObject(recorded.shown);
    expect((await tablo.hostState()).backup.notices).toEqual([]);
    expect(await playOn(tablo)).toEqual(recorded.playedOn);
    expect(contentsOf(join(data, "media"))).toEqual(media);
  });
});
