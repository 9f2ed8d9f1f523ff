import { addMember, expect, expectAccessible, test, visit } from './harness';

const [firm, owner, rival] = ['栎川路桥有限公司', '栎川县交通运输局', '枫浦建设有限公司'];

test('a member finds a firm, opens the notices behind a figure and expands its graph', async ({
  page,
  product,
}) => {
  const award = (road: string, winner: string, wan: number) => ({
    title: `栎川县${road}改建工程中标公告`,
    text: `招标人：${owner}\n中标人：${winner}\n中标金额：${wan}万元`,
  });
  await product.importRows([
    award('东环路', firm, 120),
    award('西岭桥', firm, 80),
    award('南山隧道', rival, 50),
  ]);
  const member = await addMember(product, { level: 'VIP会员' });
  await visit(page, product, member, '/enterpriseAnalysis/informationQuery/erterInformation');
  const main = page.getByRole('main');

  await main.getByRole('textbox', { name: '企业名称' }).fill('栎川路桥');
  await main.getByRole('button', { name: '查询' }).click();
  await expect(main.getByRole('heading', { name: '共 1 家' })).toBeVisible();
  await expectAccessible(page);

  await main.getByRole('link', { name: firm }).click();
  await expect(main.getByRole('button', { name: `监控${firm}` })).toBeVisible();
  await expect(main.getByRole('table', { name: '主要客户' })).toContainText(owner);
  await expectAccessible(page);

  await main.getByRole('link', { name: '200万元' }).click();
  await expect(main.getByRole('heading', { name: /共 2 条公告/ })).toBeVisible();
  await page.goBack();

  await main.getByRole('link', { name: '关系图谱' }).click();
  await main.getByRole('button', { name: `展开${owner}` }).click();
  await expect(main.getByRole('table', { name: '关系明细' })).toContainText(rival);
  await expect(main.getByRole('img', { name: /关系图谱/ })).toContainText('供应商');
  await expectAccessible(page);
});
