import { bidCardPath, listInbox, starNotice, updateCompanyInfo } from '@tw/contract';
import { getNoticeBidCards, resetBidCalendarAddress } from '@tw/contract-bid-desk';
import { createHttpClient } from '@tw/server-platform/testing';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import { addMember, expect, expectAccessible, test, visit } from './harness';

const name = '苇荡片区道路及桥梁工程';
const [municipal, building] = ['市政公用工程施工总承包', '建筑工程施工总承包'];
const [first, moved] = [25, 40].map((days) => shanghaiDay(Date.now() + days * dayMs));

const notice = (ending: string, ...lines: string[]) => ({
  title: name + ending,
  url: `https://example.com/${encodeURIComponent(name + ending)}`,
  publishedAt: new Date().toISOString(),
  text: ['招标人：苇荡城建投资有限公司', ...lines].join('\n'),
});

const tender = notice(
  '施工招标公告',
  '1. 项目概况',
  '本项目划分为两个标段。',
  '一标段：最高投标限价300万元，计划工期120日历天。',
  '二标段：最高投标限价500万元，计划工期180日历天。',
  '2. 投标人资格要求',
  `一标段：投标人须具备${building}一级及以上资质。`,
  `二标段：投标人须具备${municipal}三级及以上资质。`,
  '本次招标不接受联合体投标。',
  '3. 投标文件的递交',
  `投标截止时间：${first} 09:30`,
);

test('one of two lots is postponed, changed and suspended, and the other does not move', async ({
  page,
  product,
}) => {
  const member = await addMember(product, { level: 'VIP会员' });
  const { call } = createHttpClient(product.origin());
  const qualifications = [{ name: municipal, grade: '三级', expiresOn: null }];
  await call(updateCompanyInfo, { name: '芦雁建设有限公司', qualifications }, member);
  const { url } = await call(resetBidCalendarAddress, {}, member);
  await product.importRows([tender]);
  const [{ id }] = (await product.json('search', name)).items;
  await call(starNotice, { id, starred: true }, member);

  const button = (label: string) => page.getByRole('button', { name: label, exact: true });
  const lot = (label: string) => page.getByRole('group', { name: label, exact: true });
  const open = (path: string) => visit(page, product, member, path);
  const dates = page.getByRole('list', { name: '关键日期' });
  const cardPaths = new Map<string | null, string>();
  const pushed = async (wanted: (link: string | null) => boolean) =>
    (await call(listInbox, {}, member)).items.filter(({ link }) => wanted(link));
  const toCard = async (of: string) =>
    (await pushed((link) => link === cardPaths.get(of))).map(({ body }) => body).join('\n');
  const toFollower = async () =>
    (await pushed((link) => !link?.startsWith('/bidDesk'))).map(({ body }) => body).join('\n');
  async function closesInCalendar() {
    const events = (await (await page.request.get(url ?? '')).text()).split('BEGIN:VEVENT');
    return events
      .filter((event) => event.includes('SUMMARY:投标截止'))
      .map((event) => /DTSTART:(\d{4})(\d\d)(\d\d)T013000Z/.exec(event)?.slice(1).join('-'));
  }
  async function rowAmong(filter: string) {
    await open(`/informationQuery/bid?keywords=${name}&kinds=tender&${filter}`);
    return page.getByRole('list', { name: '搜索结果' }).getByRole('listitem');
  }
  async function expectLotTwo(...texts: string[]) {
    await open(`/detail/notice/${id}`);
    for (const text of texts) await expect(lot('第2标段')).toContainText(text);
    for (const text of ['300万元', '120 天', `${first} 09:30`, `${building} 一级`])
      await expect(lot('第1标段')).toContainText(text);
    await expect(lot('第1标段')).not.toContainText(/已变更|已暂停/);
  }

  await test.step('the call', async () => {
    await expectLotTwo('500万元', '180 天', `${first} 09:30`, `${municipal} 三级`);
    await lot('第2标段').getByRole('button', { name: '500万元' }).click();
    await expect(page.locator('[data-evidence=pointed]')).toContainText(['500万元']);
    await button('第2标段预算有误，报告给平台').click();
    await expect(page.getByText('已报告')).toBeVisible();
    await expectAccessible(page);

    await expect(await rowAmong('fit=eligible')).toContainText([/资质符合.*2 个标段/]);
    for (const one of ['第1标段', '第2标段']) {
      await page.getByRole('button', { name: /投标看板$/ }).click();
      await button(`加入${one}`).click();
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    for (const card of (await call(getNoticeBidCards, { noticeId: id }, member)).cards)
      cardPaths.set(card.lot, bidCardPath(card.id));
    expect(await closesInCalendar()).toEqual([first, first]);
  });

  await test.step('lot 2 is postponed', async () => {
    await product.importRows([notice('施工延期公告', `二标段投标截止时间延期至${moved} 09:30。`)]);
    await expect.poll(() => toCard('第2标段')).toContain(`${first} 09:30 → ${moved} 09:30`);
    await expect
      .poll(toFollower)
      .toContain(`第2标段 投标截止 由 ${first} 09:30 改为 ${moved} 09:30`);
    expect(await closesInCalendar()).toEqual([first, moved]);
    await expectLotTwo(`${moved} 09:30`);
    await expect(await rowAmong('status=open')).toContainText([`投标截止 ${first?.slice(5)}`]);
    await open(cardPaths.get('第2标段') ?? '');
    await expect(dates).toContainText(`投标截止${moved} 09:30`);
  });

  await test.step('its ceiling and its demands change', async () => {
    const changes = [
      '二标段最高投标限价调整为560万元。',
      `二标段投标人资质要求变更为：具备${municipal}二级及以上资质。`,
    ];
    await product.importRows([notice('施工第2号变更公告', ...changes)]);
    await expect.poll(() => toCard('第2标段')).toContain('资质符合 → 资质不符');
    expect(await toCard('第2标段')).toContain('预算：500万元 → 560万元');
    await expectLotTwo('560万元', `${municipal} 二级`, `${moved} 09:30`);
    await expect(await rowAmong('')).toContainText([/资质不符.*860万元/]);
    await rowAmong('fit=eligible');
    await expect(page.getByText(/没有找到符合条件的/)).toBeVisible();
    await open(cardPaths.get('第2标段') ?? '');
    await expect(page.getByRole('group', { name: '预算' })).toContainText('560万元');
    await expect(page.getByText('资质不符', { exact: true })).toBeVisible();
  });

  await test.step('it is suspended, and the member adds a date of their own', async () => {
    await product.importRows([notice('施工暂停公告', '二标段暂停招标，开标时间另行通知。')]);
    await expect.poll(() => toCard('第2标段')).toContain('已暂停');
    expect(await closesInCalendar()).toEqual([first]);
    await expectLotTwo('已暂停，时间另行通知');
    await expect(await rowAmong('status=open')).toContainText(['1 个标段暂停']);

    await open(cardPaths.get('第2标段') ?? '');
    await button('添加日期').click();
    await page.getByLabel('事项').last().fill('询问何时恢复');
    await page.getByLabel('时间（北京时间）').fill(`${moved}T15:00`);
    await button('确定').click();
    await expect(dates.getByRole('listitem')).toContainText([/询问何时恢复.* 15:00.*下次提醒/]);
    await expect(dates).not.toContainText('投标截止');
    await expectAccessible(page);
    expect(await toCard('第1标段')).not.toMatch(/→|暂停/);
  });
});
