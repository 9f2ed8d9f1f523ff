import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import Database from 'better-sqlite3';
import { encode } from 'iconv-lite';
import {
  addMember,
  expect,
  expectAccessible,
  newInstallation,
  test as base,
  visit,
  type Installation,
} from './harness';

const test = base.extend<{ site: Installation }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async site({}, use) {
    const site = await newInstallation({
      TRANSFER_PAYEE: '示例信息科技有限公司',
      TRANSFER_BANK: '示例银行广州分行',
      TRANSFER_ACCOUNT_NO: '1234 5678 9012',
    });
    await use(site);
    await site.remove();
  },
});

const daysAgo = (days: number) => shanghaiDay(Date.now() - days * dayMs).replaceAll('-', '/');

/** As Excel saves it on Chinese Windows: GBK, a heading, a unit above the table and a total below. */
const ledger = encode(
  [
    '青禾县工程招标台账,,,,',
    '单位：万元,,,,',
    '工程全称,发布日期,招标人,预算金额,联系电话',
    `鹭鸣湾排涝泵站招标公告,${daysAgo(2)},鹭鸣镇人民政府,"1,280.5",025-86543210`,
    `柳溪河排涝泵站招标公告,${daysAgo(200)},柳溪镇人民政府,862.35,025-86543211`,
    '松岗排涝泵站招标公告,待定,松岗镇人民政府,95,',
    '合计,,,"2,237.85",',
    '',
  ].join('\r\n'),
  'gbk',
);

const click = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).first().click();

/** Only a demo fills in the captcha, so the journey reads it from its own store. */
function captchaIn({ env }: Installation) {
  const store = new Database(join(env.DATA_DIR, 'records.sqlite'), { readonly: true });
  const answer = store
    .prepare('select payload from tickets order by expires_at desc')
    .pluck()
    .get();
  store.close();
  return String(answer);
}

async function signInFirst(office: Page, site: Installation) {
  const { output } = await site.serve();
  const greeting = /Administrator: (\d+), password (\S+)/;
  await expect.poll(() => output.stdout).toMatch(greeting);
  const [, phone, password] = greeting.exec(output.stdout)!;

  await office.goto(`${site.origin()}/admin/login`);
  await office.getByLabel('手机号').fill(phone);
  await office.getByLabel('密码', { exact: true }).fill(password);
  await expect(office.locator('img[src^="data:image/svg+xml;base64"]')).toBeVisible();
  await office.getByRole('textbox', { name: '验证码' }).fill(captchaIn(site));
  await click(office, '登录');
  await office.getByLabel('设置密码').fill('my own words');
  await office.getByRole('checkbox').check();
  await click(office, '进入工作台');
  await expect(office).toHaveURL(/\/office\/overview/);
}

async function uploadLedger(office: Page) {
  await office
    .getByLabel('数据文件')
    .setInputFiles({ name: '招标台账.csv', mimeType: 'text/csv', buffer: ledger });
  await office.getByRole('combobox', { name: '工程全称 导入为' }).click();
  await office.getByRole('option', { name: '不导入' }).click();
  await expect(office.getByText('没有找到标题列')).toBeVisible();
  await office.getByRole('combobox', { name: '工程全称 导入为' }).click();
  await office.getByRole('option', { name: '标题', exact: true }).click();
  await expect(office.getByRole('table', { name: '识别结果' })).toContainText('1,280.5万元');
  await expectAccessible(office);

  await click(office, '导入 2 行');
  await expect(office.getByRole('button', { name: '撤销导入' })).toBeVisible();
  await office.reload();
  await expect(office.getByText('导入完成')).toBeVisible();
  const [rejected] = await Promise.all([
    office.waitForEvent('download'),
    click(office, '下载被拒绝的行'),
  ]);
  expect(await readFile(await rejected.path(), 'utf8')).toMatch(/不是日期.*松岗排涝泵站/);
}

async function answerUnit(office: Page) {
  async function upload(row: string) {
    await click(office, '‹ 返回上传与记录');
    const buffer = Buffer.from(`项目标题,控制价\n${row}\n`);
    await office
      .getByLabel('数据文件')
      .setInputFiles({ name: '控制价.csv', mimeType: 'text/csv', buffer });
  }
  const notices = office.getByRole('table', { name: '识别结果' });

  await upload('东湖绿化工程招标公告,3500');
  await click(office.getByRole('group', { name: '控制价 的单位' }), '万元');
  await expect(notices).toContainText('3,500万元');
  await click(office, '导入 1 行');
  await expect(office.getByText('导入完成')).toBeVisible();

  await upload('西湖照明工程招标公告,1200');
  await expect(office.getByText('已沿用当时指定的列对应和单位')).toBeVisible();
  await expect(notices).toContainText('1,200万元');
  await expectAccessible(office);
  await click(office, '不沿用');
  await expect(office.getByText('不选则拿不准的金额不导入')).toBeVisible();
}

test('from an empty store, an operator loads notices, sets a price and sells a level', async ({
  page: office,
  browser,
  site,
}) => {
  const open = (path: string) => office.goto(`${site.origin()}/admin/office/${path}`);
  await signInFirst(office, site);
  await open('data/import');
  await uploadLedger(office);
  await answerUnit(office);

  await open('levels');
  await click(office.getByRole('row', { name: /^高级会员/ }), '编辑');
  await office.getByLabel('价格（元）').fill('3200');
  await click(office, '保存');
  await expect(office.getByRole('row', { name: /^高级会员/ })).toContainText('¥3,200');

  const page = await browser.newPage();
  const member = await addMember(site);
  const search = () => visit(page, site, member, '/informationQuery/bid?keywords=排涝泵站');
  const older = page.getByRole('link', { name: /柳溪河排涝泵站/ });
  await search();
  await expect(page.getByRole('link', { name: /鹭鸣湾排涝泵站/ })).toBeVisible();
  await expect(older).toHaveCount(0);

  await visit(page, site, member, '/pay/standard');
  await page.getByRole('radio', { name: /^高级会员/ }).check();
  await click(page, '对公转账');
  await click(page, '生成报价单');
  await expect(page.getByRole('article')).toContainText('3,200');

  await open('orders');
  await click(office, '确认到账');
  await office.getByLabel('到账金额（元）').fill('3200');
  await office.getByLabel('银行流水号').fill('B20260305');
  await click(office.getByRole('dialog'), '确定');
  await expect(office.getByRole('row', { name: /高级会员/ })).toContainText('已完成');

  await search();
  await older.click();
  await expect(page.getByRole('banner')).toContainText('高级会员');
  await expect(page.getByRole('main')).toContainText('025-86543211');
  await page.close();
});
