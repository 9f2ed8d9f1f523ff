import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as calls from '@tw/contract-all';
import { createHttpClient } from '@tw/server-platform/testing';
import {
  addMember,
  expect,
  expectAccessible,
  newInstallation,
  password,
  test,
  visit,
} from './harness';

/** A folder with the national platform's files of May 2019, a register of firms, and a firm in it. */
const { E2E_ARCHIVE: archive, E2E_REGISTER: register, E2E_COMPANY: realCompany } = process.env;
const company = realCompany ?? '芦雁建设有限公司';
const today = '2019-05-16';
const municipal = '市政公用工程施工总承包';

const places = [...'青白苇荻枫柳松桐杏桃梅兰'].flatMap((first) =>
  [...'湾港桥岭溪塘坡洲'].map((second) => first + second).concat(`${first}家庄`),
);
const tender = (place: string, at: number, lot = '') => ({
  title: `${place}片区市政道路工程${lot}施工招标公告`,
  url: `https://example.com/${encodeURIComponent(place + lot)}`,
  publishedAt: `${today}T00:00:00+08:00`,
  text: [
    `招标人：${place}城建投资有限公司`,
    '建设地点：江苏省南京市江宁区',
    `最高投标限价${200 + 37 * at}万元，计划工期${60 + at}日历天。`,
    `投标人须具备${municipal}${at % 3 ? '三' : '二'}级及以上资质。`,
    `投标截止时间：2019-06-${10 + (at % 15)} 09:30`,
  ].join('\n'),
});
const invented = [
  ...places.map((place, at) => tender(place, at)),
  ...['一', '二', '三'].map((lot, at) => tender('望江', 200 + at, `${lot}标段`)),
];

async function archived(folder: string, kind: string) {
  const lines = await readFile(join(folder, `ggzy-2019-${kind}.jsonl`), 'utf8');
  return lines.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
}

/** One day's calls, and the results up to that day. */
const realNotices = async (folder: string) => [
  ...(await archived(folder, 'tenders')).filter(({ publishedAt }) => publishedAt.startsWith(today)),
  ...(await archived(folder, 'awards')).filter(({ publishedAt }) => publishedAt < today),
];

test("a new company turns a day's matches into five cards by keyboard, and a colleague's window follows", async ({
  page,
  browser,
}) => {
  if (archive) test.setTimeout(900_000);
  const product = await newInstallation();
  try {
    const notices = await product.jsonLines(archive ? await realNotices(archive) : invented);
    await product.serve('--demo', '--today', today, notices);
    const firms = `企业名称,资质名称,资质等级
${company},${municipal},二级
`;
    await product.json(
      'import',
      register ?? (await product.file('firms.csv', firms)),
      '--as',
      'qualifications',
    );
    const { call } = createHttpClient(product.origin());
    const head = await addMember(product, { level: 'VIP会员' });

    const invited = { phone: '13712340019', nickName: '小李' };
    const ticket = (await call(calls.inviteSubAccount, invited, head)).url.split('#')[1];
    const { demoCode: smsCode } = await call(calls.sendInvitationCode, { ticket });
    const { version: termsVersion } = (await call(calls.getTerms, {})).current;
    const session = await call(calls.acceptInvitation, { ticket, password, termsVersion, smsCode });
    const li = { ...head, ...invited, ...session };
    for (const first of [calls.skipBoot, calls.getMemberInfo]) await call(first, {}, li);

    let actions = 0;
    async function press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
      actions += keys.length;
    }
    const other = await (await browser.newContext()).newPage();
    await Promise.all([
      visit(page, product, head, calls.paths.setUp),
      visit(other, product, li, calls.paths.triage),
    ]);
    await expect(other.getByText('团队还没有招标订阅')).toBeVisible();

    await expect(page.getByLabel('企业名称')).toBeFocused();
    await page.keyboard.insertText(company);
    await press('Enter');
    for (const name of ['确认，下一步', /^订阅这/]) {
      await expect(page.getByRole('button', { name })).toBeFocused();
      await press('Enter');
    }
    await expect(page).toHaveURL(new RegExp(`${calls.paths.triage}$`));
    const { rows } = await call(calls.listTriage, {}, head);

    const matches = rows.flatMap((row) => row.calls).length;
    expect(rows.length).toBeGreaterThanOrEqual(100);
    expect(matches).toBeGreaterThan(rows.length);

    const tab = (window: typeof page, name: string) =>
      window.getByRole('tab', { name, exact: true });
    const shown = page.getByRole('table', { name: '项目' }).getByRole('row');
    const shoot = (name: string) =>
      page.screenshot({ path: test.info().outputPath(`${name}.png`) });
    async function assignToLi() {
      await press('a');
      await expect(page.getByRole('dialog')).toContainText('小李');
      await press('2');
    }

    await expect(tab(other, `待筛 ${rows.length}`)).toBeVisible();
    await expect(shown.nth(10)).toBeInViewport({ ratio: 1 });
    await press('s');
    await expect(page.getByRole('region', { name: '预览' })).toContainText('公告原文');
    await expect(page.getByRole('group', { name: '资质要求' }).first()).toBeVisible();
    await shoot('list');
    await expectAccessible(page, 'main');

    await press('f', 'f', 'x', 'x', 'x');
    await assignToLi();
    await expect(tab(other, '已跟进 5')).toBeVisible();
    await press('v', '1');
    await expect(page.getByText('都筛完了')).toBeVisible();
    await expect(tab(other, `已放弃 ${rows.length - 5}`)).toBeVisible();
    await expect(page).toHaveURL(new RegExp(`${calls.paths.triage}$`));
    const { items } = await call(calls.listBidCards, {}, li);
    expect(items.map(({ owner }) => owner.name === '小李').sort()).toEqual([
      false,
      false,
      true,
      true,
      true,
    ]);
    console.log(
      `${matches} matches in ${rows.length} projects became 5 cards: a name, ${actions} keys`,
    );

    await press('z');
    await expect(tab(other, `待筛 ${rows.length - 5}`)).toBeVisible();
    await tab(other, '已跟进 5').click();
    await expect(other.getByRole('table').getByText('小李负责')).toHaveCount(3);
    await other.screenshot({ path: test.info().outputPath('colleague.png') });
    await other.context().close();

    await page.setViewportSize({ width: 390, height: 844 });
    await expect(page.getByRole('region', { name: '预览' })).toBeHidden();
    await shoot('phone');
    await shown.nth(2).click();
    await expect(page.getByRole('dialog')).toContainText('公告原文');
    await shoot('phone-preview');
  } finally {
    await product.remove();
  }
});
