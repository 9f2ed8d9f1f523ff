import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { minuteMs } from '@tw/vocabulary';
import { z } from 'zod';
import { startPlatform, temporaryFolder } from './testing';

it('names a data folder that cannot be written', async () => {
  const file = join(await temporaryFolder(), 'file');
  await writeFile(file, '');
  await expect(startPlatform({ env: { DATA_DIR: join(file, 'data') } })).rejects.toThrow(
    /cannot be written \(part of its path is a file\): set DATA_DIR/,
  );
});

it.each(['PORT', 'DATABASE_URL', 'TRUST_PROXY', 'ALPHA_URL'])(
  'names a bad %s without repeating it',
  async (name) => {
    const error = await startPlatform({ env: { [name]: 'hunter2' } }).catch((thrown) => thrown);
    expect(error.message).toContain(name);
    expect(error.message).not.toContain('hunter2');
  },
);

it("lays the operator's changes over one brand's defaults", async () => {
  const { platform } = await startPlatform({
    env: { PORT: '9000', ALPHA_URL: 'https://a.example/admin/' },
  });
  await platform.brands.change('alpha', { name: '新名称' });
  await platform.brands.change('alpha', { phone: '400-111-1111' });

  expect(await platform.brands.get('alpha')).toMatchObject({
    name: '新名称',
    phone: '400-111-1111',
    origin: 'https://a.example',
  });
  expect(await platform.brands.get('beta')).toMatchObject({
    name: '乙品牌',
    origin: 'http://127.0.0.1:9001',
  });
});

it('admits no more parallel uses than a limit allows, until its window ends', async () => {
  const { platform, clock } = await startPlatform();
  const spend = () => platform.limits.spend('k', { max: 3, windowMs: 10 * minuteMs });

  const outcomes = await Promise.allSettled(Array.from({ length: 10 }, spend));
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(3);
  await expect(spend()).rejects.toThrow('操作过于频繁，请 10 分钟后再试');
  clock.advance(10 * minuteMs);
  await expect(spend()).resolves.toBeUndefined();
});

it('makes a once-only setting once', async () => {
  const { platform } = await startPlatform();
  const values = await Promise.all(
    [1, 2, 3].map((value) => platform.settings.once('key', z.number(), () => value)),
  );
  expect(new Set(values).size).toBe(1);
});

it('keeps files inside its own folder', async () => {
  const { files } = (await startPlatform()).platform;
  expect(await readFile(files.path(await files.put(Buffer.from('内容'), 'txt')), 'utf8')).toBe(
    '内容',
  );
  expect(() => files.path('../records.sqlite')).toThrow('文件不存在');
});
