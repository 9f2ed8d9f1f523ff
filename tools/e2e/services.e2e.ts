import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { addMember, expect, expectAccessible, test, visit } from './harness';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string) =>
  page.getByRole('main').getByRole('link', { name }).click();
const attach = (page: Page, name: string, text: string) =>
  page
    .getByLabel('附件')
    .last()
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function fill(page: Page, answers: Record<string, string>) {
  for (const [label, value] of Object.entries(answers)) {
    const input = page.getByRole('main').getByLabel(label);
    const isList = await input.evaluate(({ tagName }) => tagName === 'SELECT');
    await (isList ? input.selectOption(value) : input.fill(value));
  }
}

test('staff deliver a request, and publish an entrustment that a supplier answers', async ({
  page,
  product,
}) => {
  const [owner, supplier, staff] = await Promise.all([
    addMember(product, { level: '高级会员' }),
    addMember(product),
    addMember(product, { staff: 'support' }),
  ]);

  await visit(page, product, owner, '/memberSer/index');
  await follow(page, '申请专家咨询');
  await fill(page, {
    问题概要: '废标条款',
    咨询方向: '质疑与投诉',
    联系人: '欧阳青',
    问题详情: '能否质疑？',
  });
  await attach(page, '条款.txt', '第 3.2 条');
  await expect(page.getByText('条款.txt（1 KB）')).toBeVisible();
  await press(page, '提交申请');
  await expect(page.getByText('我提交了申请')).toBeVisible();
  const request = page.url().replace(/.*\/admin/, '');

  await visit(page, product, owner, '/jump/fbzb');
  await follow(page, '发布委托');
  await fill(page, {
    项目名称: '枕流馆保洁',
    招标单位: '青禾置业有限公司',
    省份: '江苏省',
    项目类型: '服务',
    响应截止时间: new Date(Date.now() + 20 * 86_400_000).toISOString().slice(0, 16),
    联系人: '欧阳青',
    委托内容: '三层办公楼，服务期一年。',
  });
  await expectAccessible(page);
  await press(page, '提交审核');
  await expect(page.getByRole('row', { name: /枕流馆保洁/ })).toContainText('待审核');

  await visit(page, product, staff, '/office/requests');
  await follow(page, '废标条款');
  await press(page, '受理');
  await expect(page.getByText('客服受理了申请')).toBeVisible();
  await attach(page, '意见.txt', '可以质疑');
  await press(page, '交付');
  await expect(page.getByText('客服完成了交付')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: '招标审核' }).click();
  await follow(page, '枕流馆保洁');
  await press(page, '通过并发布');
  await page.getByRole('dialog').getByRole('button', { name: '通过并发布' }).click();
  await expect(page.getByRole('button', { name: '下架' })).toBeVisible();

  await expect(async () => {
    await visit(page, product, supplier, '/informationQuery/bid?keywords=枕流馆');
    await expect(page.getByText('会员发布')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await follow(page, '枕流馆保洁采购公告');
  await follow(page, '查看委托');
  await fill(page, {
    供应商名称: '砚川物业有限公司',
    报价: '98,000',
    联系人: '司马川',
    响应说明: '驻场四人',
  });
  await press(page, '提交响应');
  await expect(page.getByRole('button', { name: '撤回响应' })).toBeVisible();

  await visit(page, product, owner, page.url().replace(/.*\/admin/, ''));
  await expect(page.getByRole('row', { name: /砚川物业/ })).toContainText('¥98,000');
  await expectAccessible(page);

  await visit(page, product, owner, request);
  const saved = page.waitForEvent('download');
  await press(page, '意见.txt（1 KB）');
  expect(await readFile(await (await saved).path(), 'utf8')).toBe('可以质疑');

  // The demo has come the same way with an entrustment of its own.
  await visit(page, product, supplier, '/informationQuery/bid?keywords=脚手架租赁');
  await expect(page.getByRole('listitem').filter({ hasText: '（演示）' })).toContainText(
    '会员发布',
  );
});
