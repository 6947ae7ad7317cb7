import { Validator } from "@seriousme/openapi-schema-validator";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { ROOT, startTablo, type Tablo } from "../support/server";
import { API_INDEX, readApiIndex } from "../surface/apiIndex";
import { readSurface } from "../surface/surface";

const PROMISED = join(ROOT, "test/surface/promised.txt");

let tablo: Tablo;
beforeAll(async () => void (tablo = await startTablo()));
afterAll(() => tablo.stop());

it("keeps every route, command, action, replicant field, URL and flag that it ever had", async () => {
  const surface = await readSurface(tablo);
  const read = () => readFileSync(PROMISED, "utf8").split("\n").filter(Boolean);
  // It only ever adds, so nothing can be dropped by accident.
  if (process.env.TABLO_PROMISE)
    writeFileSync(PROMISED, `${[...new Set([...read(), ...surface])].sort().join("\n")}\n`);
  const promised = read();

  expect(
    promised.filter((line) => !surface.includes(line)),
    "Programs rely on these, and they are gone",
  ).toEqual([]);
  expect(
    surface.filter((line) => !promised.includes(line)),
    "New: run this test with TABLO_PROMISE=1",
  ).toEqual([]);
});

it("describes its API in valid OpenAPI", async () => {
  const description = await tablo.get("/openapi.json");
  expect(await new Validator().validate(structuredClone(description))).toEqual({ valid: true });
  expect(description.paths["/health"].get.security).toEqual([]);
  expect(description.paths["/actions/{name}"].post.parameters).toMatchObject([{ name: "name", in: "path" }]);
});

it("lists today's routes, commands and actions in docs/api-index.md", async () => {
  expect(readFileSync(API_INDEX, "utf8"), "Out of date: run `npm run reference`").toBe(
    await readApiIndex(tablo),
  );
});
