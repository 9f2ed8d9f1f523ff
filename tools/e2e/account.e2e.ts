import {
  addMember,
  brandIds,
  expect,
  expectAccessible,
  password,
  signIn,
  test,
  visit,
} from './harness';

const png = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

for (const brand of brandIds)
  test(`${brand}: the public site is accessible, and lists what each level adds`, async ({
    page,
    product,
  }) => {
    for (const path of ['/', '/terms', '/prices']) {
      await page.goto(product.origin(brand) + path);
      await expectAccessible(page);
    }
    await expect(page.getByText('新增：企业与行业报告')).toBeVisible();
  });

test('a member resets a forgotten password, and reads the terms', async ({ page, product }) => {
  const member = await addMember(product);
  await page.goto(`${product.origin('tender')}/admin/resetPassword`);
  await page.getByLabel('手机号').fill(member.phone);
  await expect(page.getByText('演示环境已代填')).toBeVisible();
  await page.getByRole('button', { name: '获取短信' }).click();
  await expect(page.getByLabel('短信验证码')).toHaveValue(/\d{6}/);
  await page.getByLabel('新密码').fill(password);
  await expectAccessible(page);
  await page.getByRole('button', { name: '重置密码' }).click();
  await expect(page.getByText('密码已重置')).toBeVisible();

  await signIn(page, product, member);
  await page.goto(`${product.origin('tender')}/admin/user/terms`);
  await expect(page.getByText('现行第 1 版')).toBeVisible();
  await expectAccessible(page);
});

test('statebid: a visitor registers by SMS, sets a password and closes the account', async ({
  page,
  product,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const company = '<img src=x onerror=alert(1)>建设';
  await page.goto(product.origin('statebid'));
  await page.getByRole('link', { name: '免费注册' }).click();

  await page.getByLabel('企业名称').fill(company);
  await page.getByLabel('手机号').fill('13712340001');
  await expect(page.getByText('演示环境已代填')).toBeVisible();
  await button('获取短信').click();
  await expect(page.getByLabel('短信验证码')).toHaveValue(/\d{6}/);
  await page.getByRole('checkbox').check();
  await expectAccessible(page);
  await button('登录 / 注册').click();
  await expect(page).toHaveURL(/\/subscribe\/bidding/);

  await page.goto(`${product.origin('statebid')}/admin/user/center`);
  await expect(page.getByText(`主账号 · ${company}`)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: '前往账号设置' }).click();
  await expect(button('上传头像')).toBeVisible();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: png });
  await expect(button('更换头像')).toBeVisible();
  await expectAccessible(page);

  // A number gets one code a minute, so the password comes by the operator's link.
  const { url } = await product.json('user', 'invite', '13712340001', '--brand', 'statebid');
  await page.goto(url);
  await page.getByLabel('设置密码').fill(password);
  await expectAccessible(page);
  await page.getByRole('checkbox').check();
  await button('进入工作台').click();
  await expect(page).toHaveURL(/\/subscribe\/bidding/);

  await page.goto(`${product.origin('statebid')}/admin/infoEdit`);
  await button('注销账号').click();
  await page.getByLabel('当前密码').fill(password);
  await button('永久注销').click();
  await expect(page).toHaveURL(/\/admin\/login$/);
});

test('tender: a main account invites a colleague, views their history and removes them', async ({
  page,
  product,
  browser,
}) => {
  await visit(
    page,
    product,
    await addMember(product, { level: 'VIP会员' }),
    '/businessManagement/index',
  );
  await page.getByRole('button', { name: '邀请同事' }).click();
  await page.getByLabel('姓名').fill('小李');
  await page.getByLabel('手机号').fill('13712340002');
  await page.getByRole('button', { name: '生成邀请链接' }).click();

  const colleague = await (await browser.newContext()).newPage();
  await colleague.goto(await page.getByText('/admin/invitation#').innerText());
  await colleague.getByRole('button', { name: '获取短信' }).click();
  await expect(colleague.getByLabel('短信验证码')).toHaveValue(/\d{6}/);
  await expectAccessible(colleague);
  await colleague.getByLabel('设置密码').fill(password);
  await colleague.getByRole('checkbox').check();
  await colleague.getByRole('button', { name: '进入工作台' }).click();
  await expect(colleague).toHaveURL(/\/dashboard/);

  await page.reload();
  await expect(page.getByText('使用中')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: '查看子账号' }).click();
  await page.getByRole('menuitem', { name: '小李的浏览记录' }).click();
  await expect(page.getByRole('button', { name: '正在查看：小李' })).toBeVisible();

  await page.goBack();
  await page.getByRole('link', { name: '查看订阅' }).click();
  await expect(page).toHaveURL(/\/subscribe\/bidding\?userId=\d+/);

  await page.goBack();
  await page.getByRole('button', { name: '移除' }).click();
  await page.getByRole('dialog').getByRole('button', { name: '移除' }).click();
  await expect(page.getByText('还没有子账号')).toBeVisible();
  await colleague.reload();
  await expect(colleague.getByRole('dialog')).toContainText('账号异常无法使用');
  await colleague.context().close();
});

test('an admin ticket signs in once, and the hop opens only allowed targets', async ({
  page,
  product,
}) => {
  const { phone } = await addMember(product);
  const { url } = await product.json('user', 'ticket', phone, '--brand', 'tender');
  await page.goto(url);
  await expect(page).toHaveURL(/\/admin\/dashboard$/);
  await page.goto(url);
  await expect(page.getByRole('alert')).toContainText('已使用或已过期');

  const hop = (to: string) =>
    page.goto(`${product.origin('tender')}/admin/hop?${new URLSearchParams({ to })}`);
  await hop('/pay/standard?level=2&origin=1');
  await expect(page).toHaveURL(/\/admin\/pay\/standard\?level=2&origin=1$/);
  await hop(product.origin('statebid'));
  await expect(page.getByText('该地址不在允许跳转的范围内')).toBeVisible();
});
