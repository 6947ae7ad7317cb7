import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { version } from "../../package.json";
import { ROOT } from "../support/server";
import { homeFolder, npm, run } from "./tools";
import { expectWholeShow, startInstalled } from "./wholeShow";

const { home, remove } = homeFolder();
const unpacked = join(home, "Tablo");
const launcher = join(unpacked, "Tablo.sh");
const programs = join(home, "programs");
/** A computer with no Node, nor any other program. */
const bare = { PATH: programs, TABLO_LANGUAGE: "en" };

beforeAll(async () => {
  await npm(["run", "portable", "--", home, "linux-x64", "macos-arm64"], { cwd: ROOT });
  await run("unzip", ["-q", `tablo-${version}-linux-x64.zip`], { cwd: home });
  mkdirSync(programs);
});
afterAll(remove);

/** Runs the launcher with no arguments, for a user whose data folder cannot be made. */
function doubleClickInVain(env: Record<string, string> = {}) {
  const child = spawn(launcher, { cwd: "/", env: { ...bare, HOME: join(unpacked, "README.txt"), ...env } });
  onTestFinished(() => void child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => (output += text));
  return { child, output: () => output, closed: once(child, "close") };
}

describe("the portable archive", () => {
  it("runs a show with no Node on the PATH", async () => {
    const tablo = await startInstalled({ command: [launcher], env: bare });
    await expectWholeShow(tablo);
    expect(tablo.output()).not.toMatch(/warn|error/i);
  });

  it("holds MIDI's native module, and Node's licence", async () => {
    const probe = ["-p", "typeof require('midi').Input"];
    expect(await run(join(unpacked, "node/node"), probe, { cwd: join(unpacked, "app") })).toContain(
      "function",
    );
    expect(readFileSync(join(unpacked, "node/LICENSE"), "utf8")).toContain("Node.js is licensed");
  });

  it.each([
    ["Manual.html", "en"],
    ["Руководство.html", "ru"],
  ])("has the manual behind %s", (shortcut, language) => {
    const [, page] = /url=(.+)"/.exec(readFileSync(join(unpacked, shortcut), "utf8"))!;
    expect(readFileSync(join(unpacked, page!), "utf8")).toContain(`<html lang="${language}">`);
  });

  it("is made for a Mac too, with only programs for its processor", async () => {
    const archive = `tablo-${version}-macos-arm64.zip`;
    await run("unzip", ["-q", archive, "*.node", "*/node/node", "*.command", "-d", "mac"], { cwd: home });
    const files = readdirSync(join(home, "mac"), { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const starts = files.map(({ parentPath, name }) => [
      name,
      readFileSync(join(parentPath, name)).toString("hex", 0, 8),
    ]);
    const machOForArm = "cffaedfe0c000001";
    expect(Object.fromEntries(starts)).toEqual({
      "Tablo.command": Buffer.from("#!/bin/s").toString("hex"),
      node: machOForArm,
      "darwin-arm64.node": machOForArm,
      "node-napi-v7.node": machOForArm,
    });
    for (const name of ["Tablo.command", "node/node"])
      expect(statSync(join(home, "mac/Tablo", name)).mode & 0o111).toBe(0o111);
  });

  it("leaves 80 of Windows's 260 characters for the folder that it is unpacked in", () => {
    const paths = readdirSync(unpacked, { recursive: true, encoding: "utf8" });
    expect(paths.filter((path) => `Tablo/${path}`.length > 180)).toEqual([]);
  });

  it("keeps its window open on an error, until Enter", async () => {
    const { child, output, closed } = doubleClickInVain();
    await expect.poll(output).toMatch(/cannot write to the data folder[^]*Press Enter/);
    // The launcher can take this only while it waits.
    await new Promise((resolve, reject) =>
      child.stdin.write("\n", (error) => (error ? reject(error) : resolve(0))),
    );
    expect((await closed)[0]).toBe(1);
  });

  it("opens a terminal when a file manager gives it none", async () => {
    writeFileSync(join(programs, "xterm"), '#!/bin/sh\necho "In a window"\nshift\nexec "$@"\n', {
      mode: 0o755,
    });
    const { child, output, closed } = doubleClickInVain({ DISPLAY: "stand-in" });
    child.stdin.end();
    await closed;
    expect(output()).toMatch(/^In a window\nTablo cannot write/);
  });
});
