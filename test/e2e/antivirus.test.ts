import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { observe } from "../fixtures/data/observe";
import { PICTURE, useTablo } from "../fixtures/data/story";
import { testFolder } from "../support/folders";
import { ROOT, startTablo } from "../support/server";

it("imports, edits, backs up and restores while an antivirus holds each file for a moment", async () => {
  const data = testFolder();
  const preload = JSON.stringify(join(ROOT, "test/support/antivirus.cjs"));
  const tablo = await startTablo({
    data,
    env: { NODE_OPTIONS: `--require ${preload}`, ANTIVIRUS_FOLDER: data },
  });
  onTestFinished(tablo.stop);
  await useTablo(tablo);
  expect((await tablo.post("/media?name=again.png", new Uint8Array(PICTURE))).status).toBe(201);
  const shown = await observe(tablo);

  await tablo.command({ type: "backup.now" });
  const backup = await (await tablo.api("/backup")).arrayBuffer();
  await tablo.command({ type: "library.remove", pack: shown.library[0].id });
  expect((await tablo.post("/restore", backup)).body).toMatchObject({ ok: true });
  await tablo.restart();
  await expect.poll(() => observe(tablo)).toEqual(shown);
  expect(tablo.output()).not.toContain("EPERM");
});
