import { startCollectors } from '../testing';
import { createLinksRepository } from './links.repository';
import { sourcePresets } from '../presets/catalogue';

it('masks an ID number in a row that waits for its page, and keeps its address', async () => {
  const { collectors, platform } = await startCollectors();
  await collectors.sources.save('one', sourcePresets.ccgp);
  const links = createLinksRepository(platform.db, 'one');
  const id = '11010519491231002X';
  const url = `https://a.example/${id}`;

  await links.add([{ url, title: `某某（${id}）中标公告` }], { list: 'a', pass: 1, now: 0 });
  expect(await links.untried()).toMatchObject([
    { link: { url, title: `某某（${'*'.repeat(18)}）中标公告` }, attempts: 0 },
  ]);
});
