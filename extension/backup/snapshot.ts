import Sqlite, { type Database } from "better-sqlite3";
import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { BackupSummary } from "../../schemas/backup";
import { BUNDLE_NAME, STRAPS_BUNDLE } from "../../schemas/protocol";
import { DamagedData } from "../journal/faults";
import { checkJournal, checkPages, isDamaged, reading } from "../journal/health";
import { AUDIENCE, JOURNAL, MIXER, namesIn } from "./layout";

export interface Snapshot extends BackupSummary {
  revision: number;
}

const LOOPBACK_OBS = /^ws:\/\/(127\.0\.0\.1|localhost):\d+$/;

/** The second vacuum leaves no trace of what `edit` removed. */
function rewrite(file: string, edit: (db: Database) => void): void {
  const db = new Sqlite(file, { fileMustExist: true });
  try {
    edit(db);
    db.exec("VACUUM");
  } finally {
    db.close();
  }
}

/** The phones' links are keys, and an address on one network means something else on another. */
export function scrubJournal(file: string): void {
  rewrite(file, (db) => {
    db.function("is_loopback", (url) => Number(LOOPBACK_OBS.test(String(url))));
    db.exec(`
      DELETE FROM settings WHERE key LIKE 'phones.%';
      UPDATE settings SET value = json_remove(value, '$.keys', '$.open', '$.address', '$.publicUrl', '$.tunnel')
        WHERE key = 'phones';
      UPDATE settings SET value = json_set(value, '$.enabled', json('false'))
        WHERE key = 'obs' AND NOT is_loopback(value ->> 'url');`);
  });
}

/** NodeCG also keeps logins there, and other people's add-ons keep whatever they like. */
export function scrubMixer(file: string): void {
  rewrite(file, (db) => {
    db.exec("PRAGMA foreign_keys = OFF; DELETE FROM api_key; DELETE FROM identity");
    db.exec("DELETE FROM user_roles_role; DELETE FROM user");
    db.prepare("DELETE FROM replicant WHERE namespace != ? AND (namespace != ? OR name != 'soundCues')").run(
      STRAPS_BUNDLE,
      BUNDLE_NAME,
    );
  });
}

function copyDatabase(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  reading(from, (db) => db.prepare("VACUUM INTO ?").run(to));
}

export function countGames(db: Database): number {
  return db.prepare<[], number>("SELECT count(*) FROM games").pluck().get() ?? 0;
}

/** Copies both databases as they are at one moment, less their secrets. A show may go on writing meanwhile. */
export function takeSnapshot(data: string, into: string): Snapshot {
  if (isDamaged(join(data, JOURNAL), checkJournal)) throw new DamagedData("The database is damaged.");
  copyDatabase(join(data, JOURNAL), join(into, JOURNAL));
  scrubJournal(join(into, JOURNAL));
  // The games are worth saving without the volumes.
  if (existsSync(join(data, MIXER)) && !isDamaged(join(data, MIXER), checkMixer)) {
    copyDatabase(join(data, MIXER), join(into, MIXER));
    scrubMixer(join(into, MIXER));
  }
  return reading(join(into, JOURNAL), (db) => ({
    madeAt: Date.now(),
    games: countGames(db),
    revision: db.prepare<[], number>("SELECT max(seq) FROM entries").pluck().get() ?? 0,
  }));
}

/** The games are worth saving without a record that is damaged. */
export function copyAudience(data: string, into: string): void {
  for (const name of namesIn(join(data, AUDIENCE))) {
    const file = join(data, AUDIENCE, name);
    if (name.endsWith(".sqlite") && !isDamaged(file, checkPages))
      copyDatabase(file, join(into, AUDIENCE, name));
  }
}

export function checkMixer(db: Database): void {
  checkPages(db);
  db.exec("SELECT 1 FROM replicant, api_key, identity, user_roles_role, user");
}
