import { once } from 'node:events';
import { rename } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { addMember, expect, expectAccessible, test, visit } from './harness';

const today = new Date().toISOString().slice(0, 10);
const pages: Record<string, string> = {
  '/news/':
    `<ul class="news"><li><a href="1.html">青川县云溪渡槽加固工程招标公告</a> ${today}</li></ul>`,
  '/news/1.html': '<div id="zoom">招标人：青川县水利局</div>',
};

test('a running server collects a site and a folder, and members see both', async ({
  page,
  product,
}) => {
  const site = createServer(({ url = '' }, response) =>
    response.writeHead(url in pages ? 200 : 404).end(pages[url]),
  );
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  const settings = {
    label: '青川县公共资源交易网',
    address: `http://127.0.0.1:${(site.address() as AddressInfo).port}`,
    delaySeconds: 1,
    lists: ['/news/'],
    list: { container: 'ul.news', row: 'li' },
    detail: { body: '#zoom' },
  };
  await product.json(
    'sources',
    'add',
    'site',
    '--settings',
    await product.file('site.json', JSON.stringify(settings)),
  );
  await product.json('sources', 'add', 'inbox', '--folder', 'inbox');
  const dropped = await product.file(
    'a.csv',
    '标题,链接,省份\n白鹭湖泵站工程招标公告,https://inbox.example/1,江苏',
  );
  await rename(dropped, join(product.folder, 'inbox/a.csv'));
  for (const name of ['site', 'inbox']) await product.run(['sources', 'enable', name]);

  const ended = [{ lastStatus: 'complete' }, { lastStatus: 'complete' }];
  await expect
    .poll(() => product.json('sources', 'list'), { intervals: [3000], timeout: 90_000 })
    .toMatchObject(ended);
  await visit(page, product, await addMember(product), '/dataServer/sources');
  const row = (name: string) => page.getByRole('listitem').filter({ hasText: name });
  await expect(row(settings.label)).toContainText(new RegExp(`自动更新.*1 条.*${today}.*四川`));
  await expect(row('inbox.example')).toContainText(/文件导入.*1 条.*江苏/);
  await expectAccessible(page);
  site.close();
});
