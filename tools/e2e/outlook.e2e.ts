import { readFile } from 'node:fs/promises';
import { addMember, expect, expectAccessible, test, visit } from './harness';

test('a member reads a forecast with its evidence, and orders a report on a firm', async ({
  page,
  product,
}) => {
  await product.importRows([
    {
      title: '苓溪渠管理处办公区保洁服务中标公告',
      发布时间: new Date(Date.now() - 330 * 86_400_000).toISOString().slice(0, 10),
      招标人: '苓溪渠管理处',
      中标人: '澄宇物业服务有限公司',
      中标金额: '48万元',
      text: '服务期限：自合同签订之日起一年。',
    },
  ]);
  const member = await addMember(product, { level: '白金会员' });
  const forecast = page.getByRole('link', { name: /苓溪渠管理处办公区保洁/ });
  const list = '/enterpriseAnalysis/informationQuery/projectForecast?keyword=苓溪渠';
  // A job derives forecasts some seconds after an import.
  await expect(async () => {
    await visit(page, product, member, list);
    await expect(forecast).toBeVisible({ timeout: 3000 });
  }).toPass();
  await forecast.click();
  await expect(page.getByText('公告原文：服务期限:自合同签订之日起一年')).toBeVisible();
  await expectAccessible(page);

  await visit(page, product, member, '/reports/enterprise');
  await page.getByRole('combobox', { name: '企业名称' }).fill('澄宇物业');
  await page.getByRole('option', { name: '澄宇物业服务有限公司' }).click();
  await page.getByRole('button', { name: '生成报告' }).click();
  await expect(page.getByText('还剩 9 份')).toBeVisible();

  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: '下载', exact: true }).click();
  expect((await saved).suggestedFilename()).toMatch(/^澄宇物业服务有限公司-企业报告-.*\.pdf$/);
  expect(await readFile(await (await saved).path(), 'latin1')).toMatch(/^%PDF/);
  await expectAccessible(page);
});
