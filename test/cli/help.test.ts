import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { version } from "../../package.json";
import { runTablo } from "../support/cli";
import { ROOT } from "../support/server";

const manual = readFileSync(join(ROOT, "docs/install.md"), "utf8");

it.each(["start", "pack check", "backup", "restore", "doctor"])("explains tablo %s", async (command) => {
  const words = command.split(" ");
  expect((await runTablo("--help")).stdout).toContain(`tablo ${command}`);
  expect(await runTablo(...words, "--version")).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  const { status, stdout } = await runTablo(...words, "--help");
  expect(status).toBe(0);
  const options = [...stdout.matchAll(/^ {2}(--[\w-]+)(?: <.+?>)?(.*)$/gm)];
  expect(options.length).toBeGreaterThan(0);
  for (const [, flag, meaning] of options) {
    expect(meaning!.trim(), flag).not.toBe("");
    expect(manual).toContain(flag);
  }
});

it("points to the help after a slip", async () => {
  expect(await runTablo("backup")).toMatchObject({ status: 1, stderr: expect.stringContaining("--help") });
});
