import { readEntries, type Entry } from './backup-file';

export interface BackupSummary {
  madeAt: string;
  migrations: string[];
  /** For each table that has any. */
  rows: Record<string, number>;
  files: number;
}

export const emptySummary = (): BackupSummary => ({
  madeAt: '',
  migrations: [],
  rows: {},
  files: 0,
});

export function addToSummary(summary: BackupSummary, entry: Entry) {
  if (entry.is === 'header') {
    summary.madeAt = entry.madeAt;
    summary.migrations = entry.migrations;
  }
  if (entry.is === 'file' && entry.at === 0) summary.files += 1;
  if (entry.is === 'rows')
    summary.rows[entry.table] = (summary.rows[entry.table] ?? 0) + entry.rows.length;
}

/** Reads a backup to its end, and throws unless it is whole. */
export async function verifyBackup(path: string) {
  const summary = emptySummary();
  for await (const entry of readEntries(path)) addToSummary(summary, entry);
  return summary;
}
