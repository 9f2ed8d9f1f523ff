import { addMember, expect, expectAccessible, test, visit } from './harness';

test('a new member is guided once, from the dashboard and back', async ({ page, product }) => {
  await visit(page, product, await addMember(product, { guide: true }), '/');
  const guide = page.getByRole('dialog', { name: '新手引导' });
  await expect(guide).toContainText('第 1 步');
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await expect(guide).toContainText('第 2 步');
  await expect(page).toHaveURL(/\/subscribe\/bidding$/);

  const recorded = page.waitForResponse('**/skipBoot');
  await guide.getByRole('button', { name: '跳过' }).click();
  await recorded;
  await expect(page).toHaveURL(/\/dashboard$/);

  await page.reload();
  await page.getByRole('button', { name: '功能指引' }).click();
  await page
    .getByRole('dialog', { name: '功能指引' })
    .getByRole('link', { name: /招投标查询/ })
    .click();
  await expect(page).toHaveURL(/\/informationQuery\/bid$/);
  await expect(guide).toBeHidden();
});

test('a brand without the construction course has neither dashboard nor guide', async ({
  page,
  product,
}) => {
  await visit(page, product, await addMember(product, { brand: 'statebid', guide: true }), '/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('招标订阅');
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('数据看板')).toBeHidden();
});
