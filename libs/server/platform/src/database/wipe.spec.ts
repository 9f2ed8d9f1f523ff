import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { startPlatform } from '../testing';
import { createWiper } from './wipe';

it('writes a large store anew in the night after an erasure', async () => {
  const { platform, clock } = await startPlatform({ env: { DATABASE_URL: '' } });
  const { db, settings, config } = platform;
  const { job, wipeDeleted } = createWiper({
    database: platform,
    settings,
    clock,
    largestByDay: 0,
  });
  const isOnDisk = async () =>
    (await readFile(join(config.DATA_DIR, 'records.sqlite'))).includes('13955501234');
  await sql`pragma secure_delete = off`.execute(db);
  await settings.set('contact', '13955501234'.repeat(5000));
  await settings.remove('contact');

  clock.set('2026-03-05T10:00:00+08:00');
  await wipeDeleted();
  await job.run(null);
  expect(await isOnDisk()).toBe(true);

  clock.set('2026-03-06T02:30:00+08:00');
  await job.run(null);
  expect(await isOnDisk()).toBe(false);
});
