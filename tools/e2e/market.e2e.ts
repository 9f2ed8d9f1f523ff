import { readFile } from 'node:fs/promises';
import { addMember, expect, expectAccessible, test, visit } from './harness';

test('a member sizes a market, opens the notices behind a figure, and sees its ranking', async ({
  page,
  product,
}) => {
  const award = (index: number, winner: string, amount: string) => ({
    title: `苓溪渠第${index}泵站工程中标公告`,
    发布时间: '2025-06-02',
    招标人: `苓溪第${index}灌区管理处`,
    中标人: winner,
    中标金额: amount,
  });
  await product.importRows([
    ...Array.from({ length: 12 }, (_, index) =>
      award(index + 1, index < 9 ? '青岚建设有限公司' : '墨川路桥有限公司', '100万元'),
    ),
    award(13, '白榆工程有限公司', '100亿元'),
  ]);
  const member = await addMember(product, { level: '白金会员' });
  await visit(
    page,
    product,
    member,
    '/enterpriseAnalysis/informationQuery/marketAnalysis?keywords=苓溪渠',
  );

  const panel = (name: string) =>
    page.locator('section').filter({ has: page.getByRole('heading', { name, exact: true }) });
  await expect(panel('市场规模')).toContainText('1,200万元');
  const winners = panel('主要中标单位');
  await expect(winners.getByRole('img', { name: '主要中标单位图' })).toContainText('900万元');
  await expectAccessible(page);

  const saved = page.waitForEvent('download');
  await winners.getByRole('button', { name: '导出' }).click();
  expect(await readFile(await (await saved).path(), 'utf8')).toContain(
    '"青岚建设有限公司",9000000.00,75.00,9,',
  );

  await winners.getByRole('button', { name: '表格' }).click();
  await winners.getByRole('link', { name: '墨川路桥有限公司' }).click();
  await expect(page.getByRole('link', { name: /泵站工程中标公告/ })).toHaveCount(3);

  await visit(page, product, member, '/reports/ranking?keywords=苓溪渠');
  await expect(page.getByRole('rowheader').first()).toHaveText('1. 青岚建设有限公司');
  await expectAccessible(page);
});
