import { z } from "zod";
import { command } from "./common";

export const BACKUP_EXTENSION = ".tablo";

export const backupCommands = [
  command("backup.now").describe("Makes an automatic backup at once"),
  command("backup.goBack", { backup: z.int().min(1) }).describe(
    "Restores this automatic backup at the next start",
  ),
  command("backup.cancel").describe("Calls off the restore that waits"),
  command("backup.dismiss").describe("Clears the desk's notices"),
] as const;
export type BackupCommand = z.infer<(typeof backupCommands)[number]>;

export const backupSummarySchema = z.object({
  /** Milliseconds since 1970. */
  madeAt: z.number().min(0).max(8e15),
  games: z.int().min(0),
});
export type BackupSummary = z.infer<typeof backupSummarySchema>;

export interface AutomaticBackup extends BackupSummary {
  id: number;
}

/** `folder` is where the earlier files now lie, and `backup` is the automatic one on offer. */
export const dataNoticeSchema = z.discriminatedUnion("kind", [
  /** While running. The next start sets the database aside. */
  z.object({ kind: z.literal("damageFound"), backup: z.int().optional() }),
  z.object({ kind: z.literal("damaged"), folder: z.string(), backup: z.int().optional() }),
  z.object({ kind: z.literal("mixerDamaged"), folder: z.string() }),
  z.object({ kind: z.literal("restored"), folder: z.string() }),
]);
export type DataNotice = z.infer<typeof dataNoticeSchema>;

export interface BackupStatus {
  folder: string;
  /** `failing` is a write that failed for another reason than room. */
  disk: "fine" | "low" | "full" | "failing";
  notices: DataNotice[];
  /** Newest first. */
  automatic: AutomaticBackup[];
  /** What the next start will restore. */
  waiting: BackupSummary | null;
}
