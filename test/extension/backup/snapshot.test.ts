import Sqlite from "better-sqlite3";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scrubMixer } from "../../../extension/backup/snapshot";
import { reading } from "../../../extension/journal/health";
import { testFolder } from "../../support/folders";

it("keeps the sounds and the lower thirds from NodeCG's database, and nothing of another add-on", () => {
  const file = join(testFolder(), "nodecg.sqlite3");
  const db = new Sqlite(file);
  for (const table of ["api_key", "identity", "user_roles_role", "user"])
    db.exec(`CREATE TABLE ${table} (id)`);
  db.exec(`CREATE TABLE replicant (namespace, name);
    INSERT INTO replicant VALUES
      ('nodecg-tablo', 'soundCues'), ('nodecg-tablo', 'show'), ('lower-third', 'people'), ('donations', 'token')`);
  db.close();
  scrubMixer(file);
  const kept = reading(file, (copy) => copy.prepare("SELECT name FROM replicant").pluck().all());
  expect(kept).toEqual(["soundCues", "people"]);
});
