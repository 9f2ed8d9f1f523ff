import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { shanghaiDay } from '@tw/vocabulary';
import {
  addMember,
  test as base,
  expect,
  expectAccessible,
  type Installation,
  newInstallation,
  visit,
} from './harness';

const test = base.extend<{ own: Installation }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async own({}, use) {
    const own = await newInstallation({ SOURCES_ALLOW_NETWORKS: 'loopback' });
    await own.serve();
    await use(own);
    await own.remove();
  },
});

async function startSite(pages: Record<string, string>) {
  const site = createServer(({ url = '' }, response) =>
    response.writeHead(url in pages ? 200 : 404, { connection: 'close' }).end(pages[url]),
  );
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
}

const today = shanghaiDay(Date.now());
const [provincial, county] = ['白鹭湖渡槽改建工程招标公告', '青川县云溪渡槽加固工程招标公告'];
const noticePage = (title: string) =>
  `<div id="newsText"><p>${title}。本项目已批准建设，现对施工进行公开招标。</p><p>招标人：青川县水利局</p><p>预算金额：860万元</p></div>`;

test('the operator turns on a province and pastes an address, and a member gets notices from both', async ({
  page,
  own,
}) => {
  const records = [{ title: provincial, linkurl: '/jyxx/1.html', webdate: today }];
  const [epoint, plain] = await Promise.all([
    startSite({
      '/inteligentsearch/rest/esinteligentsearch/getFullTextDataNew': JSON.stringify({
        result: { totalcount: 1, records },
      }),
      '/jyxx/1.html': noticePage(provincial),
    }),
    startSite({
      '/gg/': `<title>招标公告-青川县交易网</title><ul><li><a href="1.html">${county}</a> ${today}</li></ul>`,
      '/gg/1.html': noticePage(county),
    }),
  ]);
  // The province's one open site is added beforehand, and off, with a local address for its real one.
  const local = { address: epoint, lists: [{ code: '002001' }], firstDays: 1, delaySeconds: 1 };
  const settings = await own.file('local.json', JSON.stringify(local));
  const [editor, member] = await Promise.all([
    addMember(own, { staff: 'dataEditor' }),
    addMember(own, { level: '高级会员' }),
    own.json('sources', 'add', 'sichuan', '--preset', 'sichuan', '--settings', settings),
  ]);
  const headers = { authorization: `Bearer ${member.token}` };
  const subscribed = await page.request.post(`${own.origin()}/workbench/api/subscriptions`, {
    headers,
    data: { name: '渡槽', query: { keywords: ['渡槽'] } },
  });
  expect(subscribed.ok()).toBe(true);

  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const row = (name: string) => page.getByRole('row').filter({ hasText: name });

  await test.step('watch a folder', async () => {
    await mkdir(join(own.env.DATA_DIR, 'watched/daily'), { recursive: true });
    await own.file(
      'data/watched/daily/a.csv',
      '标题,链接,省份\n汀南泵站工程招标公告,https://inbox.example/1,江苏',
    );
    await visit(page, own, editor, '/office/data/sources');
    await button('监视文件夹').click();
    await page.getByRole('dialog').getByLabel('名称').fill('每日文件');
    await page.getByLabel('文件夹名').fill('daily');
    await button('添加并启用').click();
    await expect(row('每日文件')).toBeVisible();
  });

  await test.step('turn on a province', async () => {
    await visit(page, own, editor, '/office/data/sources/catalogue?province=四川省');
    await expect(row('四川政府采购网')).toContainText(/验证码.*无法采集/);
    // A site that was not added above would be asked at its real address.
    await expect(row('未添加')).toHaveCount(0);
    await expectAccessible(page);
    await button('启用这 1 个站点').click();
    await page.getByRole('dialog').getByRole('button', { name: '启用' }).click();
    await expect(row('已启用')).toHaveCount(1);
  });

  await test.step('paste an address', async () => {
    await page.getByRole('link', { name: '采集来源' }).first().click();
    await page.getByRole('link', { name: '粘贴网址' }).click();
    await page.getByLabel('列表页网址').fill(`${plain}/gg/`);
    await button('识别').click();
    await expect(page.getByRole('table', { name: '识别结果' })).toContainText(/青川县水利局.*860/);
    await expectAccessible(page);
    await button('调整读取规则').click();
    const rules = page.getByLabel('读取规则');
    await rules.fill((await rules.inputValue()).replace('{', '{ "delaySeconds": 1,'));
    await button('添加').click();
    await expect(row('青川县交易网')).toBeVisible();
  });

  await test.step("see both sites' notices as a member", async () => {
    // The schedule runs the first two. This one's turn would come up to ten seconds later.
    await own.run(['collect', '127-0-0-1']);
    const subscriptions = () =>
      page.request.get(`${own.origin()}/workbench/common/getUserMonitor`, { headers });
    await expect
      .poll(async () => (await subscriptions()).text(), { intervals: [300], timeout: 60_000 })
      .toContain('"unread":2');
    await visit(page, own, member, '/subscribe/bidding');
    const matches = page.getByRole('list', { name: '匹配的公告' });
    for (const title of [provincial, county]) await expect(matches).toContainText(title);

    await visit(page, own, member, '/dataServer/sources');
    await expect(page.getByRole('listitem').filter({ hasText: 'inbox.example' })).toContainText(
      /文件导入.*1 条.*江苏/,
    );
    await expectAccessible(page);
  });
});
