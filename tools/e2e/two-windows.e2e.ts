import type { Page } from '@playwright/test';
import { addMember, expect, expectAccessible, test, visit } from './harness';

const press = (page: Page, name: string) =>
  page.getByRole('dialog').last().getByRole('button', { name, exact: true }).click();

test('two windows add a qualification each, and both stay', async ({ page, context, product }) => {
  const member = await addMember(product, { level: '高级会员' });
  const other = await context.newPage();
  const added = new Map([
    [page, '建筑工程施工总承包'],
    [other, '钢结构工程专业承包'],
  ]);
  for (const [window, name] of added) {
    await visit(window, product, member, '/businessManagement/index');
    await window.getByRole('button', { name: '添加资质' }).click();
    await window.getByLabel('资质名称').fill(name);
  }

  await press(page, '保存');
  await expect(page.getByRole('dialog')).toBeHidden();

  // The browser gives such a date the value of an empty field.
  const expiry = other.getByLabel('有效期至');
  await expiry.pressSequentially('0231');
  await press(other, '保存');
  await expect(expiry).toBeFocused();
  await expiry.fill('2031-02-28');
  await press(other, '保存');

  await expect(other.getByText('有效期至 2031-02-28')).toBeVisible();
  for (const name of added.values()) await expect(other.getByText(name)).toBeVisible();
});

test("an open level form keeps another's price, and asks where both changed it", async ({
  page,
  context,
  product,
}) => {
  const admin = await addMember(product, { brand: 'statebid', staff: 'admin' });
  const other = await context.newPage();
  const row = (window: Page) => window.getByRole('row', { name: /^至尊会员/ });
  async function change(window: Page, label: string, value: string) {
    await row(window).getByRole('button', { name: '编辑' }).click();
    await window.getByRole('dialog').getByLabel(label).fill(value);
  }
  for (const window of [page, other]) await visit(window, product, admin, '/office/levels');

  await change(page, '订阅数量', '321');
  await change(other, '价格（元）', '26000');
  await press(other, '保存');
  await expect(row(other)).toContainText('¥26,000');
  await press(page, '保存');
  await expect(row(page)).toContainText(/¥26,000.*321/);

  await change(page, '价格（元）', '27000');
  await change(other, '价格（元）', '28000');
  await press(other, '保存');
  await expect(row(other)).toContainText('¥28,000');
  await press(page, '保存');
  const clash = page.getByRole('dialog', { name: '这条记录刚被改动过' });
  await expect(clash.getByRole('row').last()).toHaveText('价格¥26,000¥28,000¥27,000');
  await expectAccessible(page);
  await page.screenshot({ path: test.info().outputPath('clash.png') });
  await press(page, '改为我填写的');
  await expect(row(page)).toContainText(/¥27,000.*321/);

  await visit(page, product, admin, '/office/audit');
  await expect(page.getByRole('row').nth(1)).toContainText('至尊会员价格 ¥28,000 → ¥27,000');
  await page.screenshot({ path: test.info().outputPath('audit.png') });
});

test('an address that leads nowhere gets a page', async ({ page, product }) => {
  const reply = await page.goto(`${product.origin()}/nope`);
  expect(reply?.status()).toBe(404);
  await page.getByRole('link', { name: '返回首页' }).click();
  await expect(page).toHaveURL(`${product.origin()}/`);
});
