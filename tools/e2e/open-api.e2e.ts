import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { addMember, expect, expectAccessible, test, visit } from './harness';

async function paste(command: string, env = {}) {
  const { stdout } = await promisify(execFile)('sh', ['-c', command], {
    env: { PATH: process.env.PATH, ...env },
  });
  return JSON.parse(stdout);
}

test('a member makes a key, pastes the example, and revokes the key', async ({ page, product }) => {
  const textOf = (name: string) => page.getByRole('group', { name }).locator('pre').innerText();
  await visit(page, product, await addMember(product, { level: '至尊会员' }), '/dataServer/api');
  await page.getByRole('button', { name: '新建密钥' }).click();
  await page.getByLabel('密钥名称').fill('客户管理系统');
  await page.keyboard.press('Enter');

  const secret = await textOf('新密钥');
  const example = await textOf('调用示例');
  expect((await paste(example)).data.items).toHaveLength(3);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByText('今日已调用 1 /')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(secret);
  expect((await paste(await textOf('调用示例'), { API_KEY: secret })).code).toBe('200');

  await page.getByRole('button', { name: '撤销 客户管理系统' }).click();
  await page.getByRole('dialog').getByRole('button', { name: '撤销' }).click();
  await expect(page.getByText('还没有密钥')).toBeVisible();
  expect((await paste(example)).code).toBe('401');
});
