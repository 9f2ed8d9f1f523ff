import { addMember, brandIds, expect, signIn, test } from './harness';

for (const brand of brandIds) {
  test(`${brand}: signing in elsewhere forces this window out, and the next member finds nothing left`, async ({
    page,
    product,
    browser,
  }) => {
    const [member, next] = [
      await addMember(product, { brand }),
      await addMember(product, { brand }),
    ];
    await signIn(page, product, member);
    await page.goto(`${product.origin(brand)}/admin/myOrder/index`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('我的订单');

    const elsewhere = await browser.newPage();
    await signIn(elsewhere, product, member);
    await elsewhere.close();

    await page.reload();
    await expect(page.getByRole('dialog')).toHaveText(/您的账号已在其他设备登录，请重新登录/);
    await page.getByRole('button', { name: '确定' }).click();
    await expect(page).toHaveURL(/\/admin\/login\?redirect=%2FmyOrder%2Findex$/);

    await signIn(page, product, next);
    const tabs = page.getByRole('navigation', { name: '已打开的页面' });
    await expect(tabs).toBeVisible();
    await expect(tabs).not.toContainText('我的订单');

    await page.getByRole('button', { name: /^账号菜单/ }).click();
    await page.getByRole('button', { name: '退出登录' }).click();
    await page.getByRole('button', { name: '确定' }).click();
    await expect(page).toHaveURL(/\/admin\/login$/);
    await page.goBack();
    await expect(page.getByLabel('手机号')).toBeVisible();
  });
}
