import type { Page } from '@playwright/test';
import { addMember, expect, test, visit } from './harness';

const tabBar = (page: Page) => page.getByRole('navigation', { name: '已打开的页面' });
const tabs = (page: Page) => tabBar(page).getByRole('link');
const notices = (page: Page) => page.locator('main a[href*="/detail/"]:visible');
const scrolled = (page: Page) => page.evaluate(() => Math.round(window.scrollY));

async function chooseFromTabMenu(page: Page, tab: string, command: string) {
  await tabs(page).filter({ hasText: tab }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: command }).click();
}

test('tabs keep their state and scroll, refresh, close, and come back after a reload', async ({
  page,
  product,
}) => {
  await visit(page, product, await addMember(product, { level: '高级会员' }), '/');
  await page.getByLabel('查询招投标公告').fill('工程');
  await page.keyboard.press('Enter');
  const box = page.getByRole('combobox', { name: '关键词', exact: true });
  const searchTab = tabs(page).filter({ hasText: '招投标查询' });
  await expect(box).toHaveValue('工程');
  await expect(notices(page).first()).toBeVisible();
  await box.fill('还没有提交');
  await box.blur();

  const titles = [];
  for (const index of [12, 14]) {
    const notice = notices(page).nth(index);
    await notice.evaluate((link) => link.scrollIntoView({ block: 'center' }));
    const top = await scrolled(page);
    expect(top).toBeGreaterThan(300);
    titles.push(await notice.innerText());
    await notice.click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(titles.at(-1)!);
    expect(await scrolled(page)).toBe(0);

    await searchTab.click();
    await expect(box).toHaveValue('还没有提交');
    await expect.poll(() => scrolled(page)).toBe(top);
  }
  await expect(tabs(page)).toHaveText(['数据看板', '招投标查询', ...titles]);
  await tabs(page).nth(2).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(titles[0]!);

  const askedAgain = page.waitForRequest('**/getDocumentList');
  await chooseFromTabMenu(page, '招投标查询', '刷新');
  await askedAgain;
  await expect(box).not.toHaveValue('还没有提交');
  await expect(page).toHaveURL(/\/admin\/informationQuery\/bid\?keywords=/);

  await page.reload();
  await expect(tabs(page)).toHaveText(['数据看板', '招投标查询', ...titles]);
  await tabs(page).nth(3).click({ button: 'middle' });
  await expect(tabs(page)).toHaveCount(3);
  await chooseFromTabMenu(page, '招投标查询', '关闭其他');
  await expect(tabs(page)).toHaveText(['数据看板', '招投标查询']);
  await chooseFromTabMenu(page, '招投标查询', '关闭当前');
  await expect(page).toHaveURL(/\/admin\/dashboard$/);
});

test('a window left open through a release reloads itself for the missing code', async ({
  page,
  product,
}) => {
  await visit(page, product, await addMember(product), '/jump/ztbcx');
  await expect(notices(page).first()).toBeVisible();
  await page.route('**/assets/dashboard-page-*.js', (route) => route.fulfill({ status: 404 }), {
    times: 1,
  });
  await tabs(page).first().click();
  await expect(page.getByRole('navigation', { name: '快捷入口' })).toBeVisible();
  await expect(tabs(page)).toHaveText(['数据看板', '招投标查询']);
});
