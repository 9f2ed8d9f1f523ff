import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { install } from './testing';

let product: Awaited<ReturnType<typeof install>>;
const account = ['13800000001', '--brand', 'tender'];

beforeAll(async () => {
  product = await install();
  await product.serve();
}, 60_000);

async function info(token: string) {
  const headers = { authorization: `Bearer ${token}` };
  return (
    await fetch(`${product.origin('tender')}/workbench/backend/auth/info`, { headers })
  ).json();
}

it('adds a member with a level, whose token works until the account is disabled', async () => {
  await product.json('user', 'add', ...account, '--level', '普通会员');
  const { token } = await product.json('user', 'token', ...account);
  expect(await info(token)).toMatchObject({
    data: { level: { name: '普通会员' }, provinces: null },
  });
  await product.json('user', 'disable', ...account, '--reason', '转售账号');
  expect(await info(token)).toMatchObject({ code: '32', message: '账号已被停用：转售账号' });
}, 60_000);

it('names an unknown level, and refuses a weak password without printing it', async () => {
  const add = (...options: string[]) =>
    product.run(['user', 'add', '13800000002', '--brand', 'tender', ...options]);
  expect(await add('--level', '钻石会员')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('VIP会员'),
  });
  expect(await add('--password', '12345678')).toMatchObject({
    exitCode: 2,
    stderr: expect.not.stringContaining('12345678'),
  });
}, 60_000);

it('publishes edited terms, which the public site then announces', async () => {
  const { stdout } = await product.run(['terms', 'show', '--brand', 'tender']);
  const file = join(product.env.DATA_DIR, 'terms.json');
  await writeFile(file, JSON.stringify({ ...JSON.parse(stdout), title: '修订后的条款' }));
  expect(await product.json('terms', 'publish', file, '--brand', 'tender')).toMatchObject({
    version: 2,
  });
  expect(await (await fetch(`${product.origin('tender')}/terms`)).text()).toContain('修订后的条款');

  // The other brand has no member to give notice to.
  const publishThere = () => product.run(['terms', 'publish', file, '--brand', 'statebid']);
  await publishThere();
  expect(await publishThere()).toMatchObject({
    exitCode: 1,
    stderr: 'Nothing was changed: these are the terms in force.\n',
  });
}, 60_000);
