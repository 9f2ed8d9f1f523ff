import { addMember, brandIds, expect, expectAccessible, signIn, test } from './harness';

// The brands share their notices, so each has a place of its own.
const places = { tender: '鹤汀', statebid: '鹭洲' };

const tenderIn = (place: string, works: string) => ({
  title: `${place}片区${works}招标公告`,
  url: `https://example.com/${encodeURIComponent(place + works)}`,
  publishedAt: new Date().toISOString(),
  html: `<p>招标人：${place}城建投资有限公司</p><p>合同估算价：862.35万元</p>
    <script>document.title = 'ran'</script><p>工期为九十日历天。</p>`,
});

for (const brand of brandIds) {
  test(`${brand}: sign in, search, open a notice, subscribe, and see a new match arrive`, async ({
    page,
    product,
  }) => {
    const place = places[brand];
    const known = tenderIn(place, '雨污分流工程');
    const arriving = tenderIn(place, '道路改造工程');
    const link = (name: string) => page.getByRole('link', { name });
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    const member = await addMember(product, { brand, level: 'VIP会员' });
    await product.importRows([known]);

    await test.step('sign in and search', async () => {
      await signIn(page, product, member);
      await page.goto(`${product.origin(brand)}/admin/informationQuery/bid`);
      await page.getByRole('search').getByLabel('关键词').fill(place);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('list', { name: '搜索结果' }).getByRole('listitem')).toHaveCount(
        1,
      );
    });

    await test.step('open the notice', async () => {
      await link(known.title).click();
      await expect(page.getByRole('heading', { name: known.title })).toBeVisible();
      await expect(page.getByText('工期为九十日历天').filter({ visible: true })).toBeVisible();
      await expect(page).not.toHaveTitle('ran');
      await page.goBack();
    });

    await test.step('subscribe to the search', async () => {
      await button('订阅').click();
      await expect(page.getByRole('region', { name: '效果预览' })).toContainText(known.title);
      await expectAccessible(page);
      await button('保存').click();
      await expect(page).toHaveURL(/\/subscribe\/bidding\?monitorId=\d+/);
      await expect(page.getByRole('list', { name: '匹配的公告' })).toContainText(known.title);
      await expect(button('未读 0')).toBeVisible();
    });

    await test.step('see an import arrive, with no reload', async () => {
      expect(await product.importRows([arriving])).toMatchObject({ added: 1 });
      await expect(link(arriving.title)).toBeVisible();
      await expect(
        page.getByRole('navigation', { name: '我的订阅' }).getByLabel('1 条未读'),
      ).toBeVisible();
      await expectAccessible(page);
    });

    await test.step('read it, and find where it was pushed', async () => {
      await link(arriving.title).click();
      await expect(async () => {
        await page.keyboard.press('Escape');
        await button('为什么没收到').click();
        await expect(page.getByRole('dialog')).toContainText('已发送站内信', { timeout: 2000 });
      }).toPass();
      await button('关闭').click();
      await page.goBack();
      await expect(button('未读 0')).toBeVisible();
    });
  });
}
