import { dayMs, shanghaiDay } from '@tw/vocabulary';
import { addMember, expect, expectAccessible, test, visit, type Installation } from './harness';

const day = (ahead: number) => shanghaiDay(Date.now() + ahead * dayMs);

async function addNotice(
  product: Installation,
  notice: { title: string; text?: string; html?: string },
) {
  const url = `https://journeys.example/${encodeURIComponent(notice.title)}`;
  await product.importRows([{ url, publishedAt: day(0), ...notice }]);
  const { items } = await product.json('search', notice.title.slice(0, 6));
  const { id } = items.find(({ sources }: { sources: string[] }) => sources.includes(url));
  return `/detail/notice/${id}`;
}

test('an amendment moves the deadline of a starred tender, and says what changed', async ({
  page,
  product,
}) => {
  const path = await addNotice(product, {
    title: '鹭鸣湾排涝泵站工程招标公告',
    text: `招标人：鹭鸣镇人民政府\n建设地点：德清县城北\n预算金额：862.35万元\n${'其他说明。\n'.repeat(80)}投标截止时间：${day(10)} 09:30\n联系电话：025-86543210`,
  });
  const member = await addMember(product);
  await visit(page, product, member, `${path}?mark=泵站`);
  await expect(page.getByRole('heading', { level: 1 }).locator('mark')).toHaveText('泵站');
  await expect(page.getByRole('article')).not.toContainText('86543210');

  await page.getByRole('button', { name: '浙江省 湖州市 德清县' }).click();
  await expect(page.locator('[data-evidence=pointed]')).toHaveText('德清县城北');

  const deadline = page.getByRole('button', { name: `${day(10)} 09:30` }).first();
  await deadline.click();
  await expect(page.locator('[data-evidence=pointed]').first()).toBeInViewport();
  await page.getByRole('button', { name: '返回要点' }).click();
  await expect(deadline).toBeFocused();
  await page.getByRole('button', { name: '收藏', exact: true }).click();
  await expect(page.getByRole('button', { name: '已收藏' })).toBeVisible();

  await addNotice(product, {
    title: '鹭鸣湾排涝泵站工程变更公告',
    text: `投标截止时间变更为：${day(17)} 14:00`,
  });
  await page.reload();
  const change = `投标截止 由 ${day(10)} 09:30 改为 ${day(17)} 14:00`;
  await expect(page.getByRole('note').filter({ hasText: '已有变更' })).toContainText(change);
  await expectAccessible(page);
  await page.getByRole('link', { name: '查看最新的变更公告' }).click();
  await expect(page.getByRole('note').filter({ hasText: '本次变更' })).toContainText(change);

  await visit(page, product, member, '/browsingHistory/index?mark=starred');
  await expect(page.getByRole('list', { name: '我的收藏' })).toContainText(
    `${day(17).slice(5)} 14:00`,
  );
  await expectAccessible(page);
  await page
    .getByRole('button', { name: /^取消收藏：/ })
    .last()
    .click();
  await expect(page.getByText('还没有收藏')).toBeVisible();
});

test('a script in a title or a page never runs, and a table is a table', async ({
  page,
  product,
}) => {
  const script = 'window.ran=1';
  const title = `雁栖桥加固工程<img src=x onerror=${script}>中标公告`;
  const path = await addNotice(product, {
    title,
    html: `<script>${script}</script><img src=x onerror="${script}"><a href="javascript:${script}">附件.pdf</a>
      <p>&lt;script&gt;${script}&lt;/script&gt;</p>
      <table><tr><td>中标人</td><td>远帆建设有限公司</td></tr><tr><td>中标价</td><td>125万元</td></tr></table>`,
  });
  await visit(page, product, await addMember(product), path);

  const article = page.getByRole('article');
  await expect(article.getByRole('group', { name: '正文表格' }).getByRole('row')).toHaveCount(2);
  await expect(article).toContainText(`<script>${script}</script>`);
  await expect(article.locator('img, script, a[href^="javascript"]')).toHaveCount(0);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  await expectAccessible(page);
});

test('a phone reaches a keyword at the end of 500,000 characters', async ({ page, product }) => {
  const filler = `${'本条为通用条款的说明文字。'.repeat(8)}${'x'.repeat(60)}\n`.repeat(3050);
  const path = await addNotice(product, {
    title: '鹤汀渠清淤工程招标公告',
    text: `预算金额：128.5万元\n${filler}末尾条款`,
  });
  await page.setViewportSize({ width: 390, height: 800 });
  await visit(page, product, await addMember(product), `${path}?mark=末尾条款`);

  await page.getByRole('button', { name: '直达正文' }).click();
  await expect(page.getByRole('heading', { name: '正文' })).toBeInViewport();
  await page.getByRole('button', { name: /定位关键词/ }).click();
  await expect(page.locator('mark')).toBeInViewport();
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
});
