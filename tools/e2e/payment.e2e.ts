import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { postNotice, startLocalAlipay, startLocalWechatPay } from '@tw/server-billing/gateways';
import {
  addMember,
  expect,
  expectAccessible,
  newInstallation,
  test,
  visit,
  type Installation,
} from './harness';

interface Shop {
  site: Installation;
  wechat: Awaited<ReturnType<typeof startLocalWechatPay>>;
  alipay: Awaited<ReturnType<typeof startLocalAlipay>>;
}

/**
 * `shop` is a real store, not a demo, whose SDKs talk to the local gateways. Its tests get a worker
 * of their own, so one that needs the demo stays a plain `test`, or the demo would be filled again.
 */
const shopTest = test.extend<object, { shop: Shop }>({
  shop: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'tender-workbench-'));
      const wechat = await startLocalWechatPay({ folder });
      const alipay = await startLocalAlipay({ folder });
      const site = await newInstallation({
        ...wechat.env,
        ...alipay.env,
        TRANSFER_PAYEE: '示例信息科技有限公司',
        TRANSFER_BANK: '示例银行广州分行',
        TRANSFER_ACCOUNT_NO: '1234 5678 9012',
      });
      await site.serve();
      await use({ site, wechat, alipay });
      await Promise.all([site.remove(), wechat.close(), alipay.close()]);
      await rm(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

const choose = (page: Page, level: string) =>
  page.getByRole('radio', { name: new RegExp(`^${level}`) }).check();
const click = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first().click();
const myOrders = (page: Page) => page.getByRole('list', { name: '订单' }).getByRole('listitem');
const orderNoOn = async (page: Page) =>
  /\d{20}/.exec(await page.getByText(/订单号.*前完成支付/).innerText())![0];
/** A headless browser tells no page that it has been brought to the front. */
const comeBackTo = (page: Page) => page.evaluate('dispatchEvent(new Event("focus"))');

test('a locked query opens after a mock payment', async ({ page, product }) => {
  await visit(page, product, await addMember(product), '/informationQuery/build');
  await click(page, '升级会员');
  await expect(page.getByRole('radio', { name: /^高级会员/ })).toBeChecked();
  await click(page, '对比全部权益');
  await expectAccessible(page);

  await click(page, '确认模拟支付');
  await expect(page.getByRole('dialog', { name: '支付成功' })).toContainText('¥2,980');
  await Promise.all([page.waitForEvent('load'), click(page, '我知道了')]);
  await expect(page.getByRole('banner')).toContainText('高级会员');
  await expect(page.getByRole('button', { name: '升级会员' })).toHaveCount(0);
});

shopTest(
  'a member changes level, pays the WeChat code on screen, and asks for an invoice',
  async ({ page, shop: { site, wechat } }) => {
    await visit(page, site, await addMember(site), '/myOrder/index');
    await click(page, '开通会员');
    await expect(page.getByRole('button', { name: '模拟支付' })).toHaveCount(0);
    await choose(page, '至尊会员');
    const abandoned = await orderNoOn(page);
    await choose(page, 'VIP会员');
    const orderNo = await orderNoOn(page);
    await expect(page.getByRole('img', { name: '微信付款二维码' })).toBeVisible();
    expect(wechat.trades.get(orderNo)?.amountFen).toBe(598_000);
    await expectAccessible(page);

    expect((await postNotice(wechat.pay(orderNo))).status).toBe(204);
    await expect(page.getByRole('dialog', { name: '支付成功' })).toContainText('VIP会员');
    await Promise.all([page.waitForEvent('load'), click(page, '我知道了')]);
    await expect(myOrders(page)).toHaveText([/VIP会员.*已完成/]);
    await expect.poll(() => wechat.trades.get(abandoned)?.state).toBe('closed');

    await click(page, '申请发票');
    await page.getByLabel('发票抬头').fill('青禾建设有限公司');
    await page.getByLabel('收票邮箱').fill('caiwu@example.com');
    await expectAccessible(page);
    await click(page, '提交申请');
    await expect(myOrders(page)).toContainText('发票申请中');
  },
);

shopTest(
  "a phone pays on Alipay's mobile page and comes back to its level, with no callback",
  async ({ page, shop: { site, alipay } }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await visit(page, site, await addMember(site), '/pay/standard');
    await page.getByRole('combobox', { name: /选择省份/ }).fill('江苏');
    await page.getByRole('option', { name: '江苏' }).click();
    const orderNo = await orderNoOn(page);
    await page.getByRole('link', { name: '前往支付宝付款' }).click();
    await page.getByRole('link', { name: '确认付款' }).click();

    await expect(page.getByRole('dialog', { name: '会员购买成功' })).toContainText(
      '标讯通会员 · 1 年 · 江苏',
    );
    expect(alipay.trades.get(orderNo)).toMatchObject({
      product: 'QUICK_WAP_WAY',
      amountFen: 39_900,
    });
    await click(page, '我知道了');
    await expect(myOrders(page)).toHaveText([/已完成/]);
    await expectAccessible(page);
  },
);

shopTest(
  'statebid hops to the standard payment page, and the first window follows the payment',
  async ({ page: opener, shop: { site, wechat } }) => {
    await visit(opener, site, await addMember(site, { brand: 'statebid' }), '/myOrder/index');
    await click(opener, '开通会员');
    const [page] = await Promise.all([
      opener.context().waitForEvent('page'),
      click(opener, '在新窗口打开标准支付页'),
    ]);
    await expect(page).toHaveURL(/\/admin\/pay\/standard\?level=2&origin=1$/);
    await expect(page.getByRole('radio', { name: /^普通会员/ })).toBeChecked();

    await choose(page, '高级会员');
    const orderNo = await orderNoOn(page);
    await postNotice(wechat.pay(orderNo));
    await Promise.all([page.waitForEvent('load'), click(page, '我知道了')]);
    await expect(myOrders(page)).toHaveText([/高级会员.*已完成/]);
    await expect(page.getByRole('img', { name: '微信付款二维码' })).toHaveCount(0);

    await comeBackTo(opener);
    await expect(opener.getByRole('banner')).toContainText('高级会员');
    await expect(myOrders(opener)).toHaveText([/高级会员.*已完成/]);
  },
);

shopTest(
  'staff confirm a transfer, and the open windows follow with no reload',
  async ({ page, shop: { site } }) => {
    const member = await addMember(site);
    await visit(page, site, member, '/informationQuery/build');
    await click(page, '升级会员');
    await orderNoOn(page);
    const [quote] = await Promise.all([
      page.context().waitForEvent('page'),
      click(page, '在新窗口打开标准支付页'),
    ]);
    await expect(quote.getByRole('radio', { name: /^高级会员/ })).toBeChecked();
    await click(quote, '对公转账');
    await click(quote, '生成报价单');
    await expect(quote.getByRole('article')).toContainText('1234 5678 9012');
    await expectAccessible(quote);
    const orderNo = new URL(quote.url()).searchParams.get('id')!;

    await comeBackTo(page);
    await click(page, '升级会员');
    await expect(page.getByText('已汇款的请勿重复支付')).toBeVisible();
    await orderNoOn(page);
    await site.json('orders', 'confirm', orderNo, '--amount', '2980', '--reference', 'B1');

    await expect(page.getByRole('dialog')).toContainText('您现在是高级会员');
    await expect(page.getByRole('img', { name: '微信付款二维码' })).toHaveCount(0);
    await click(page, '关闭');
    await expect(page.getByRole('button', { name: '升级会员' })).toHaveCount(0);
    await expect(quote.getByText('请勿再按此报价单汇款')).toBeVisible();
    await expect(quote.getByRole('banner')).toContainText('高级会员');
  },
);

shopTest(
  "an upgrade opens another province's notice and keeps the paid one, and an added province opens a third",
  async ({ page, shop: { site, wechat } }) => {
    const places = ['江苏', '浙江', '安徽'];
    await site.importRows(
      places.map((place) => ({
        title: `${place}省苇塘闸加固工程招标公告`,
        province: `${place}省`,
        text: '招标人：苇塘水务管理处\n联系人：岑工\n联系电话：13700001234',
      })),
    );
    const { items } = await site.json('search', '苇塘闸');
    const member = await addMember(site);
    const contacts = page.getByText('13700001234').first();
    async function meetLock(place: string, way: string) {
      const { id } = items.find(({ title }) => title.startsWith(place));
      await visit(page, site, member, `/detail/notice/${id}`);
      await click(page, `${way}，查看完整号码`);
    }
    async function payCodeShown(bought: string) {
      await postNotice(wechat.pay(await orderNoOn(page)));
      await expect(page.getByRole('dialog', { name: '支付成功' })).toContainText(bought);
      await expect(contacts).toBeVisible();
    }

    await meetLock('江苏', '开通标讯通会员');
    await payCodeShown('标讯通会员 · 1 年 · 江苏');
    await meetLock('浙江', '开通普通会员');
    await expect(page.getByText('已开通的江苏保留')).toBeVisible();
    await expectAccessible(page);
    await payCodeShown('普通会员 · 1 年 · 江苏、浙江');

    await meetLock('安徽', '免费添加安徽');
    await expect(page.getByRole('dialog')).toContainText('还有 1 个省份名额');
    await click(page, '添加');
    await expect(contacts).toBeVisible();

    // A renewal's code is on screen when the page is left.
    await click(page, '续费/升级');
    await orderNoOn(page);
    await page.getByRole('combobox', { name: /选择省份/ }).fill('上海');
    await expect(page.getByRole('option', { name: '上海' })).toBeDisabled();
    await visit(page, site, member, '/myOrder/index');
    await expect(myOrders(page)).toHaveText([/普通会员.*已完成/, /标讯通会员.*已完成/]);
    await click(page, '服务期详情');
    await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([
      /普通会员.*江苏、浙江、安徽使用中/,
      /标讯通会员.*江苏待生效/,
    ]);
  },
);
