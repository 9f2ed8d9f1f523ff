import { mkdir, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { limits } from '@tw/server-intake';
import { startCollectors } from '../testing';

it('refuses a file past the limit for an upload, and goes on to the next', async () => {
  const { collectors, platform, notices } = await startCollectors();
  const path = join(platform.config.DATA_DIR, 'inbox');
  await mkdir(path);
  await writeFile(join(path, 'large.csv'), '标题\n甲工程招标公告\n');
  await truncate(join(path, 'large.csv'), limits.uploadBytes + 1);
  await writeFile(join(path, 'small.csv'), '标题\n乙工程招标公告\n');
  await collectors.sources.save('inbox', { type: 'folder', label: '文件导入', path });
  await collectors.sources.setEnabled('inbox', true);

  expect(await collectors.sources.collect('inbox')).toMatchObject({
    status: 'incomplete',
    reason: expect.stringMatching(/large.csv.*over the limit of 200 MB for an upload/),
  });
  expect(await notices.count()).toBe(1);
});
