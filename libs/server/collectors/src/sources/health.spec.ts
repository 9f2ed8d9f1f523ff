import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listInbox } from '@tw/contract';
import { listSourceHealth, switchSource } from '@tw/contract-intake';
import { hourMs } from '@tw/vocabulary';
import { startCollectors } from '../testing';

it('tells data editors once when a source goes quiet or stalls, and again after it has recovered', async () => {
  const t = await startCollectors();
  const editor = await t.addUser({ staffRoles: ['dataEditor'] });
  const cashier = await t.addUser({ staffRoles: ['finance'] });
  const path = join(t.platform.config.DATA_DIR, 'inbox');
  await t.collectors.sources.save('drop', {
    type: 'folder',
    label: '每日文件',
    path,
    quietHours: 24,
  });

  async function after(hours: number) {
    t.clock.advance(hours * hourMs);
    await t.runJobs(['intake.watch-folders']);
    await t.runJobs(['intake.watch-health']);
    const { sources } = await t.call(listSourceHealth, {}, editor);
    return [sources[0].condition, (await t.call(listInbox, {}, editor)).total];
  }

  expect(await after(100)).toEqual(['off', 0]);
  await t.call(switchSource, { name: 'drop', enabled: true }, editor);
  expect(await after(23)).toEqual(['healthy', 0]);
  expect(await after(2)).toEqual(['quiet', 1]);
  expect(await after(24)).toEqual(['quiet', 1]);

  await writeFile(join(path, 'a.csv'), '标题\n青禾路改造招标公告');
  expect(await after(1)).toEqual(['healthy', 2]);
  expect(await after(25)).toEqual(['quiet', 3]);

  await rm(path, { recursive: true });
  expect(await after(2)).toEqual(['stalled', 4]);
  expect((await t.call(listInbox, {}, editor)).items[0]).toMatchObject({
    title: '采集来源“每日文件”已中断',
    link: '/office/data/sources',
  });
  expect((await t.call(listInbox, {}, cashier)).total).toBe(0);
});
