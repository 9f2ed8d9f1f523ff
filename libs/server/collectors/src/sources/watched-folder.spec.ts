import { mkdir, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { limits } from '../limits';
import { startIntake } from '../testing';

it('refuses a file past the limit for an upload, and goes on to the next', async () => {
  const { intake, platform, notices } = await startIntake();
  const path = join(platform.config.DATA_DIR, 'inbox');
  await mkdir(path);
  await writeFile(join(path, 'large.csv'), '标题\n甲工程招标公告\n');
  await truncate(join(path, 'large.csv'), limits.uploadBytes + 1);
  await writeFile(join(path, 'small.csv'), '标题\n乙工程招标公告\n');
  await intake.sources.save('inbox', { type: 'folder', label: '文件导入', path });
  await intake.sources.setEnabled('inbox', true);

  expect(await intake.sources.collect('inbox')).toMatchObject({
    status: 'incomplete',
    reason: expect.stringMatching(/large.csv.*over the limit of 200 MB for an upload/),
  });
  expect(await notices.count()).toBe(1);
});
