import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { addMember, brandIds, expect, expectAccessible, test, visit } from './harness';

/** Console errors (a failed call is one) and requests that leave the product. */
function watchFaults(page: Page, origin: string) {
  const faults: string[] = [];
  page.on(
    'console',
    (message) =>
      message.type() === 'error' && faults.push(`${message.text()} ${message.location().url}`),
  );
  page.on(
    'request',
    (request) =>
      new URL(request.url()).origin !== origin && faults.push(`request to ${request.url()}`),
  );
  return faults;
}

async function expectSoundPage(page: Page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByRole('progressbar', { name: '加载中' })).toHaveCount(0);
  await expect(page.getByText(/加载失败|页面未能加载/)).toHaveCount(0);
  await expectAccessible(page);
}

async function expectFitsPhone(page: Page) {
  await page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.setViewportSize({ width: 1440, height: 900 });
}

// One brand as the level with every right, the other as the level with none.
for (const [brand, level] of [
  ['tender', '至尊会员'],
  ['statebid', ''],
] as const) {
  test(`${brand}: every menu entry opens a sound page for ${level || '注册用户'}`, async ({
    page,
    product,
  }) => {
    test.slow();
    const faults = watchFaults(page, product.origin(brand));
    await visit(page, product, await addMember(product, { brand, level }), '/');
    const menu = page.getByRole('navigation', { name: '主菜单' });
    await expect(page.getByRole('note', { name: '演示环境' })).toBeVisible();
    await expect(menu).toBeVisible();

    const seen = new Set<string>();
    for (const name of await menu.locator('[aria-expanded]').allInnerTexts()) {
      const group = menu.getByRole('button', { name, exact: true });
      if ((await group.getAttribute('aria-expanded')) === 'false') await group.click();
      for (const href of await menu
        .getByRole('link')
        .evaluateAll((links) => links.map((link) => link.getAttribute('href')!))) {
        if (seen.has(href)) continue;
        seen.add(href);
        await test.step(href, async () => {
          const link = menu.locator(`[href="${href}"]`);
          await link.click();
          await expect(link).toHaveAttribute('aria-current', 'page');
          await expectSoundPage(page);
          await expectFitsPhone(page);
        });
        if ((await group.getAttribute('aria-expanded')) === 'false') await group.click();
      }
    }
    expect(seen.size).toBeGreaterThanOrEqual(13);
    expect(seen.has('/admin/businessManagement/index')).toBe(brand === 'tender');
    expect(faults).toEqual([]);
  });
}

test("the frame's panels and dead ends are accessible", async ({ page, product }) => {
  await visit(page, product, await addMember(product, { level: 'VIP会员' }), '/no/such/page');
  await expect(page.getByText('没有找到这个页面')).toBeVisible();
  await expectSoundPage(page);
  for (const name of [/^账号菜单/, /^站内消息/, /^系统布局设置/, /^功能指引/]) {
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole('dialog', { name })).toHaveCSS('opacity', '1');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name })).toBeFocused();
  }
});

async function scriptKb(page: Page, show: () => Promise<unknown>) {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.body()));
  await show();
  await page.waitForLoadState('networkidle');
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

for (const brand of brandIds) {
  test(`${brand}: the sign-in page fetches under 250 kB of JavaScript`, async ({
    page,
    product,
  }) => {
    const kb = await scriptKb(page, async () => {
      await page.goto(`${product.origin(brand)}/admin/`);
      await page.getByLabel('手机号').waitFor();
    });
    expect(kb).toBeLessThan(250);
  });

  test(`${brand}: the first search result fetches under 350 kB of JavaScript`, async ({
    page,
    product,
  }) => {
    const member = await addMember(product, { brand });
    const kb = await scriptKb(page, async () => {
      await visit(page, product, member, '/informationQuery/bid?keywords=工程');
      await page.locator('main a[href*="/detail/"]').first().waitFor();
    });
    expect(kb).toBeLessThan(350);
  });
}
