import { readFile } from 'node:fs/promises';
import { addMember, expect, expectAccessible, test, visit } from './harness';

test('a member exports a search, and pays for the rows past the quota', async ({
  page,
  product,
}) => {
  await product.importRows(
    Array.from({ length: 103 }, (_, index) => ({
      title: `槿垣渠第${index + 1}段衬砌工程招标公告`,
    })),
  );
  await visit(
    page,
    product,
    await addMember(product, { level: '普通会员' }),
    '/informationQuery/bid?keywords=槿垣渠',
  );
  await page.getByRole('main').getByRole('link', { name: '导出', exact: true }).click();

  await expect(page.getByRole('heading', { name: '共 103 条' })).toBeVisible();
  await expect(page.getByRole('table', { name: '预览' })).toContainText('槿垣渠');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'CSV' }).click();
  await page.getByRole('button', { name: '支付 ¥0.30 并导出' }).click();
  await page.getByRole('button', { name: '确认模拟支付' }).click();

  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: '下载' }).click();
  const lines = (await readFile(await (await saved).path(), 'utf8')).trim().split('\r\n');
  expect(lines).toHaveLength(104);
});
