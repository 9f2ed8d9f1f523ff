import { copyFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { getUserInfo, searchNotices } from '@tw/contract';
import { freePortPair } from './testing/installation';
import { createHttpClient } from '@tw/server-platform/testing';
import { install } from './testing';

it('says so while its index is replaced or lost, goes on with the rest, and recovers by itself', async () => {
  const site = await install({ METRICS_PORT: `${await freePortPair()}` });
  const file = join(site.env.DATA_DIR, 'notice-index.sqlite');
  await site.importRows([{ title: '青禾路改造工程招标公告' }]);
  await copyFile(file, `${file}.older`);
  await site.importRows([{ title: '白鹭路改造工程招标公告' }]);
  const member = await site.addUser('13900000001');
  const { reply } = createHttpClient(site.origin());
  const search = () => reply(searchNotices, { keywords: ['路改造'] }, member);
  const metrics = async () =>
    (await fetch(`http://127.0.0.1:${site.env.METRICS_PORT}/metrics`)).text();
  async function firstAnswer() {
    for (let found = await search(); ; found = await search()) {
      if (found.code !== '503') return found.data.total;
      await sleep(50);
    }
  }

  await site.serve('--no-jobs');
  expect(await firstAnswer()).toBe(2);
  await rename(`${file}.older`, file);
  expect(await search()).toMatchObject({ status: 503, message: '搜索索引正在重建，请稍后再试' });
  expect(await metrics()).toContain('tender_index_whole 0\n');
  expect((await reply(getUserInfo, {}, member)).status).toBe(200);
  expect((await fetch(`${site.origin()}/healthz`)).status).toBe(200);

  await site.startWorker({ METRICS_PORT: '' });
  expect(await firstAnswer()).toBe(2);
  await rm(file);
  expect(await firstAnswer()).toBe(2);
  expect(await metrics()).toContain('tender_index_whole 1\n');
}, 120_000);
