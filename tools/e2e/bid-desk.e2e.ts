import { updateCompanyInfo } from '@tw/contract';
import { createHttpClient } from '@tw/server-platform/testing';
import { addMember, expect, expectAccessible, test, visit } from './harness';

const name = '芦溪片区排水管网改造工程';
const dayAhead = (days: number) =>
  new Date(Date.now() + days * 86_400_000).toLocaleDateString('sv', { timeZone: 'Asia/Shanghai' });
const [first, moved] = [dayAhead(25), dayAhead(60)];

const notice = (ending: string, text: string) => ({
  title: name + ending,
  url: `https://example.com/${encodeURIComponent(name + ending)}`,
  publishedAt: new Date().toISOString(),
  text: `招标人：芦溪城建投资有限公司\n${text}`,
});

test('a tender is added, an amendment moves its card, reminder and calendar, and the award closes it', async ({
  page,
  product,
}) => {
  const button = (label: string) => page.getByRole('button', { name: label, exact: true });
  const bids = page
    .getByRole('list', { name: '关键日期' })
    .getByRole('listitem')
    .filter({ hasText: /^投标截止/ });
  const reminder = async () => (await bids.getByText('下次提醒').innerText()).slice(5, 15);
  const member = await addMember(product, { level: 'VIP会员' });
  await createHttpClient(product.origin()).call(
    updateCompanyInfo,
    { name: '苍鹭建设有限公司' },
    member,
  );
  let address = '';
  const calendar = async () => (await page.request.get(address)).text();
  const eventOn = (day: string) => `DTSTART:${day.replaceAll('-', '')}T013000Z`;

  await test.step('add it from a result row, and subscribe to the calendar', async () => {
    const terms = `投标人须具备市政公用工程施工总承包三级及以上资质。\n投标保证金：10万元\n投标截止时间：${first} 09:30`;
    await product.importRows([notice('施工招标公告', terms)]);
    await visit(page, product, member, '/informationQuery/bid?keywords=芦溪片区排水');
    await expect(button('加入投标看板')).toHaveCount(1);
    await button('加入投标看板').click();
    await expect(button('已在投标看板')).toBeVisible();

    await visit(page, product, member, '/bidDesk/pipeline');
    await expect(page.getByRole('table', { name: '投标看板' })).toContainText('关注中（1）');
    await expectAccessible(page);
    await button('提醒与日历').click();
    await button('生成日历地址').click();
    address = await page.getByText(/bids\.ics$/).innerText();
    expect(await calendar()).toContain(eventOn(first));
    await button('关闭').click();
  });

  await test.step('work on the card', async () => {
    await page.getByRole('link', { name }).click();
    await expect(bids).toContainText(`${first} 09:30`);
    expect((await reminder()) < first).toBe(true);
    await page.getByRole('checkbox', { name: '市政公用工程施工总承包 三级' }).check();
    await page.getByLabel('写给同事的备注').fill('周五踏勘现场');
    await button('添加备注').click();
    await expect(page.getByRole('list', { name: '备注与动态' })).toContainText('周五踏勘现场');
    await button('登记保证金').click();
    await button('确定').click();
    await expect(page.getByText('已缴纳')).toBeVisible();
  });

  await test.step('import an amendment', async () => {
    await product.importRows([notice('施工变更公告', `投标截止时间变更为：${moved} 09:30`)]);
    await expect.poll(calendar).toContain(eventOn(moved));
    expect(await calendar()).not.toContain(eventOn(first));
    await page.reload();
    await expect(page.getByRole('status').filter({ hasText: '发布了变更公告' })).toContainText(
      `投标截止：${first} 09:30 → ${moved} 09:30`,
    );
    await expect(bids).toContainText(`${moved} 09:30`);
    expect((await reminder()) > first).toBe(true);
    await expectAccessible(page);
  });

  await test.step('import the award', async () => {
    await product.importRows([notice('施工中标公告', '中标人：白鹭市政工程有限公司')]);
    await expect.poll(calendar).not.toContain(eventOn(moved));
    await visit(page, product, member, '/bidDesk/pipeline');
    await expect(page.getByText('没有进行中的项目')).toBeVisible();
    await button('已结束 1').click();
    const table = page.getByRole('table', { name: '投标看板' });
    await expect(table).toContainText('未中标（1）');
    await expect(table).toContainText('待退还');
  });
});
