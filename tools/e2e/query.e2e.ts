import { noticePath } from '@tw/contract';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import { addMember, expect, expectAccessible, password, test, visit } from './harness';

const daysAgo = (days: number) => shanghaiDay(Date.now() - days * dayMs);

const notice = (title: string, days: number, budgetWan: number) => ({
  title,
  url: `https://query.example/${encodeURIComponent(title)}`,
  publishedAt: daysAgo(days),
  text: `招标人：青禾园林局\n预算金额：${budgetWan}万元\n投标截止时间：${daysAgo(-10)} 09:30\n本项目位于鹿鸣洲，联系电话：13800138000`,
});

test('a member finds, narrows, stars and mutes notices', async ({ page, product }) => {
  await product.importRows([
    notice('南京市青禾路绿化工程招标公告', 1, 120),
    notice('南京市白鹭桥<img src=x onerror=alert(1)>加固工程招标公告', 2, 860),
    notice('广州市松溪泵站工程招标公告', 3, 45),
    notice('南京市桐湾码头工程招标公告', 200, 300),
  ]);
  await visit(page, product, await addMember(product), '/informationQuery/bid');
  const rows = page.getByRole('list', { name: '搜索结果' }).getByRole('listitem');
  const box = page.getByRole('combobox', { name: '关键词' });

  await test.step('the Enter of an IME searches nothing', async () => {
    await box.click();
    const browser = await page.context().newCDPSession(page);
    await browser.send('Input.imeSetComposition', {
      text: 'luming',
      selectionStart: 6,
      selectionEnd: 6,
    });
    await browser.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      windowsVirtualKeyCode: 229,
    });
    await browser.send('Input.insertText', { text: '鹿鸣洲' });
    await expect(box).toHaveValue('鹿鸣洲');
    await expect(page).toHaveURL(/\/bid$/);
  });

  await test.step('rows show the hit, the amount and the deadline, and no phone number', async () => {
    await box.press('Enter');
    await expect(rows).toHaveCount(3);
    await expect(rows.first().locator('mark')).toHaveText('鹿鸣洲');
    await expect(rows.first()).toContainText('120万元');
    await expect(rows.first()).toContainText(/投标截止 .*09:30/);
    await expect(rows.first()).not.toContainText('0013');
    await expect(rows.nth(1)).toContainText('<img src=x onerror=alert(1)>');
    await expect(page.getByText('另有 1 条较早的结果')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('filters and the order outlive a reload', async () => {
    await page.getByRole('button', { name: '江苏 2' }).click();
    await expect(rows).toHaveCount(2);
    await page.getByRole('button', { name: '金额最高' }).click();
    await expect(page).toHaveURL(/sort=amount/);
    await page.reload();
    await expect(rows).toHaveText([/白鹭桥/, /青禾路/]);
  });

  await test.step('keys star, mute, undo and open', async () => {
    for (const key of 'js') await page.keyboard.press(key);
    await expect(rows.first().getByRole('button', { name: '收藏', pressed: true })).toBeVisible();
    for (const key of 'jx') await page.keyboard.press(key);
    await expect(rows).toHaveText([/白鹭桥/]);
    await page.keyboard.press('u');
    await expect(rows).toHaveCount(2);

    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1, name: /白鹭桥/ })).toBeVisible();
    await page.goBack();
    await expect(rows.first().getByRole('button', { name: '收藏', pressed: true })).toBeVisible();
    await expect(rows.getByRole('img', { name: '未读' })).toHaveCount(1);
  });

  await test.step('it fits a phone, filters and all', async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.getByRole('button', { name: /^筛选/ }).click();
    await page.getByRole('button', { name: '清除筛选' }).click();
    await expect(rows).toHaveCount(3);
    await expect
      .poll(() => page.locator('html').evaluate((root) => root.scrollWidth))
      .toBeLessThanOrEqual(390);
  });

  await test.step('a locked query leads to its sample', async () => {
    await page.goto(`${product.origin()}/admin/informationQuery/approve`);
    await page.getByRole('link', { name: '查看样例' }).click();
    await expect(page.getByRole('heading', { name: '审批项目样例' })).toBeVisible();
  });
});

test('a pushed link opens its notice on a phone, after sign-in', async ({ page, product }) => {
  const title = '南京市芦湾镇顶管工程招标公告';
  await product.importRows([notice(title, 0, 75)]);
  const { items } = await product.json('search', title);
  const { phone } = await addMember(product, { level: '高级会员' });

  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(
    `${product.origin()}/admin${noticePath({ id: items[0].id, collection: 'notice' })}`,
  );
  await page.getByLabel('手机号').fill(phone);
  await page.getByLabel('密码', { exact: true }).fill(password);
  await expect(page.getByRole('textbox', { name: '验证码' })).not.toHaveValue('');
  await page.getByRole('button', { name: '登录', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1, name: title })).toBeVisible();
});
