import { sql } from 'kysely';
import { z } from 'zod';
import { startPlatform } from '../testing';
import { appliedMigrations, migrate } from './migrations';

it('undoes every query of a transaction that fails, nested ones too', async () => {
  const { platform } = await startPlatform();
  const failing = platform.transaction(async () => {
    await platform.settings.set('outer', 1);
    await platform.transaction(() => platform.settings.set('inner', 2));
    throw new Error('no');
  });

  await expect(failing).rejects.toThrow('no');
  expect(await platform.db.selectFrom('settings').selectAll().execute()).toEqual([]);
});

it('keeps work that runs beside a failing transaction', async () => {
  const { platform } = await startPlatform();
  const failing = platform.transaction(async () => {
    await platform.settings.set('lost', 1);
    await new Promise((resolve) => setTimeout(resolve, 20));
    throw new Error('no');
  });

  await Promise.allSettled([failing, platform.settings.set('kept', 1)]);
  expect(await platform.db.selectFrom('settings').select('key').execute()).toEqual([
    { key: 'kept' },
  ]);
});

it('loses no update between exclusive transactions', async () => {
  const { platform } = await startPlatform();
  const count = async () => (await platform.settings.get('count', z.number())) ?? 0;
  const addOne = () =>
    platform.exclusively('count', async () => platform.settings.set('count', (await count()) + 1));

  await Promise.all(Array.from({ length: 20 }, addOne));
  expect(await count()).toBe(20);
});

it('answers reads while its writes wait for another process, and then makes them', async () => {
  const { platform, env } = await startPlatform();
  const other = (await startPlatform({ env })).platform;
  const keys = async () => (await platform.db.selectFrom('settings').selectAll().execute()).length;

  const { writes, seen } = await other.transaction(async () => {
    await other.settings.set('held', 1);
    return {
      writes: [
        platform.settings.set('alone', 1),
        platform.transaction(() => platform.settings.set('joined', 1)),
      ],
      seen: await platform.settings.get('held', z.number()),
    };
  });
  await Promise.all(writes);
  expect([seen ?? null, await keys()]).toEqual([null, 3]);
});

it('leaves traces in order without waiting for another process, and writes them before closing', async () => {
  const { platform, env } = await startPlatform();
  const other = (await startPlatform({ env })).platform;
  const leave = (value) => platform.traces.leave(7, () => platform.settings.set('trace', value));
  const trace = () => other.settings.get('trace', z.number());

  await leave(1);
  expect(await trace()).toBe(1);

  await other.transaction(() => leave(2));
  await platform.traces.written(7);
  expect(await trace()).toBe(2);

  const { closed } = await other.transaction(async () => {
    await Promise.all([leave(3), leave(4)]);
    return { closed: platform.close() };
  });
  await closed;
  expect(await trace()).toBe(4);
});

it('waits for the disk again after a trace, even one that fails', async () => {
  const { platform } = await startPlatform({ env: { DATABASE_URL: '' } });
  const level = async () => (await sql`pragma synchronous`.execute(platform.db)).rows[0];
  const levels = [await level()];
  await platform.traces.leave(7, async () => {
    levels.push(await level());
    throw new Error('no');
  });
  levels.push(await level());
  expect(levels).toEqual([2, 1, 2].map((synchronous) => ({ synchronous })));
});

it('applies every part of a step that several libs hold, and records it once', async () => {
  const { platform } = await startPlatform();
  const tables = ['notes', 'tags'];
  const name = 'test/001-split';
  const parts = tables.map((table) => ({
    name,
    up: (tools) => tools.tableWithId(table).execute(),
  }));

  await migrate(platform, parts);
  await migrate(platform, parts);
  for (const table of tables)
    expect(await platform.db.selectFrom(table).selectAll().execute()).toEqual([]);
  expect((await appliedMigrations(platform)).filter((one) => one === name)).toEqual([name]);
});

it('applies a list of migrations whole or not at all, and only once', async () => {
  const { platform } = await startPlatform();
  const notes = { name: 'test/001-notes', up: ({ tableWithId }) => tableWithId('notes').execute() };
  const broken = { name: 'test/002-broken', up: () => Promise.reject(new Error('no')) };

  await expect(migrate(platform, [notes, broken])).rejects.toThrow('no');
  expect(await appliedMigrations(platform)).not.toContain(notes.name);

  await migrate(platform, [notes]);
  await migrate(platform, [notes]);
  expect(await appliedMigrations(platform)).toContain(notes.name);
});
