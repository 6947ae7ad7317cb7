import Sqlite from "better-sqlite3";
import { createCatalogue, type Catalogue } from "./catalogue";
import { parseStored } from "./faults";
import { createGameRecords, type GameRecords } from "./gameRecords";
import { migrate } from "./migrations";

/** What every entry says, whichever part of the show made it. */
export interface Heading {
  /** The command's type. */
  type: string;
  /** The ids of the commands that it answers. */
  ids: string[];
  /** On the show's timeline. */
  at: number;
  /** Milliseconds since 1970. */
  wall: number;
}

export interface Journal {
  catalogue: Catalogue;
  games: GameRecords;
  /** The latest entry's number. It only rises. */
  revision(): number;
  /** The latest entry's time, from which the timeline goes on. */
  lastAt(): number;
  hasAccepted(id: string): boolean;
  /** The number of the entry that answered the command with this id. */
  entryOf(id: string): number | undefined;
  /** Remembers the id of a command that needs no entry of its own. */
  accept(id: string): void;
  /** Adds one entry. It is on disk when this returns, with all that `work` wrote, or none of it is. */
  append<Result>(heading: Heading, work: (seq: number) => Result): Result;
  setting(key: string): unknown;
  saveSetting(key: string, value: unknown): void;
  close(): void;
}

function openDatabase(file: string): Sqlite.Database {
  const db = new Sqlite(file);
  try {
    db.pragma("journal_mode = WAL");
    db.pragma("synchronous = FULL");
    migrate(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export function openJournal(file: string): Journal {
  const db = openDatabase(file);
  const addEntry = db.prepare("INSERT INTO entries (type, at, wall) VALUES (?, ?, ?)");
  const addId = db.prepare("INSERT OR IGNORE INTO accepted_ids VALUES (?, ?)");
  const findId = db.prepare<[string], { seq: number | null }>("SELECT seq FROM accepted_ids WHERE id = ?");
  const readSetting = db.prepare<[string], string>("SELECT value FROM settings WHERE key = ?").pluck();
  const writeSetting = db.prepare("INSERT OR REPLACE INTO settings VALUES (?, ?)");
  const lastAt = db.prepare<[], number>("SELECT at FROM entries ORDER BY seq DESC LIMIT 1").pluck();
  const lastSeq = db.prepare<[], number>("SELECT seq FROM sqlite_sequence WHERE name = 'entries'").pluck();

  // Ids are stored as JSON, because an id may be any string, even one that is not valid Unicode.
  const accept = (id: string, seq: number | null = null): void => void addId.run(JSON.stringify(id), seq);
  // Every phone's view asks for it after every change.
  let revision: number | undefined;
  const write = db.transaction(({ type, ids, at, wall }: Heading, work: (seq: number) => unknown) => {
    const seq = (revision = Number(addEntry.run(type, at, wall).lastInsertRowid));
    for (const id of ids) accept(id, seq);
    return work(seq);
  });
  function append<Result>(heading: Heading, work: (seq: number) => Result): Result {
    try {
      return write(heading, work) as Result;
    } catch (error) {
      revision = undefined;
      throw error;
    }
  }

  return {
    catalogue: createCatalogue(db),
    games: createGameRecords(db),
    revision: () => (revision ??= lastSeq.get() ?? 0),
    lastAt: () => lastAt.get() ?? 0,
    hasAccepted: (id) => findId.get(JSON.stringify(id)) !== undefined,
    entryOf: (id) => findId.get(JSON.stringify(id))?.seq ?? undefined,
    accept,
    append,
    setting: (key) => parseStored(readSetting.get(key) ?? "null"),
    saveSetting: (key, value) => void writeSetting.run(key, JSON.stringify(value)),
    close: () => void db.close(),
  };
}
