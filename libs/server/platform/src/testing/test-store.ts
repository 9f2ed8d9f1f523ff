import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

const cleanUps: (() => Promise<unknown>)[] = [];

/** Runs when the spec file ends, the latest first. */
export const cleanUpLater = (step: () => Promise<unknown>) => void cleanUps.push(step);

export async function cleanUp() {
  for (const step of cleanUps.splice(0).reverse()) await step();
}

// A script that runs outside Jest calls it itself.
(globalThis as { afterAll?(step: typeof cleanUp): void }).afterAll?.(cleanUp);

export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'tender-workbench-'));
  cleanUpLater(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

async function runOn(connectionString: string, statement: string) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The settings of an empty store: SQLite, or a schema of its own where TEST_DATABASE_URL is set. */
export async function newStore(): Promise<Record<string, string>> {
  const DATA_DIR = await temporaryFolder();
  const server = process.env.TEST_DATABASE_URL;
  if (!server) return { DATA_DIR };

  const schema = `test_${randomBytes(8).toString('hex')}`;
  await runOn(server, `create schema ${schema}`);
  cleanUpLater(() => runOn(server, `drop schema ${schema} cascade`));
  const url = new URL(server);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return { DATA_DIR, DATABASE_URL: url.href };
}
