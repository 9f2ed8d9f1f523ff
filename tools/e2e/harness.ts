import { cp } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { newInstallation, type BrandId, type Installation } from '@tw/installation';

export { brandIds, newInstallation, type BrandId, type Installation } from '@tw/installation';
export { expect };

export const password = 'journey-2026';

export interface Member {
  brand: BrandId;
  phone: string;
  token: string;
}

let members = 0;

/** A new member, made at the command line. The first-time guide is off unless it is asked for. */
export async function addMember(
  product: Installation,
  { brand = 'tender' as BrandId, level = '', staff = '', guide = false } = {},
): Promise<Member> {
  const phone = `${13_900_000_000 + ++members}`;
  const options = [...(level ? ['--level', level] : []), ...(staff ? ['--staff', staff] : [])];
  const { token } = await product.addUser(
    phone,
    '--brand',
    brand,
    '--password',
    password,
    ...options,
  );
  if (!guide) {
    const headers = { authorization: `Bearer ${token}` };
    for (const call of ['skipBoot', 'getMemberInfo'])
      await fetch(`${product.origin(brand)}/workbench/common/${call}`, { headers });
  }
  return { brand, phone, token };
}

/** Opens a page of the workbench as a member who is signed in already. */
export async function visit(
  page: Page,
  product: Installation,
  { brand, token }: Member,
  path: string,
) {
  await page
    .context()
    .addCookies([{ name: `${brand}-token`, value: token, domain: '127.0.0.1', path: '/admin' }]);
  await page.goto(`${product.origin(brand)}/admin${path}`);
}

/** Signs in as a person does. A demo fills in the captcha. */
export async function signIn(page: Page, product: Installation, { brand, phone }: Member) {
  await page.goto(`${product.origin(brand)}/admin/login`);
  await page.getByLabel('手机号').fill(phone);
  await page.getByLabel('密码', { exact: true }).fill(password);
  await expect(page.getByRole('textbox', { name: '验证码' })).not.toHaveValue('');
  await page.getByRole('button', { name: '登录', exact: true }).click();
  await expect(page).not.toHaveURL(/\/login/);
}

export async function expectAccessible(page: Page, within = 'html') {
  // The other mode opens a second page for every check, to reach frames of other origins.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(within).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.map(
      ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(' | ')}`,
    ),
  ).toEqual([]);
}

/** `product` is a running demo with its invented notices, shared by the journeys of one worker. */
export const test = base.extend<object, { product: Installation }>({
  product: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const product = await newInstallation();
      // A copy of a filled demo spares the wait while a journey is being written.
      if (process.env.E2E_DEMO_STORE)
        await cp(process.env.E2E_DEMO_STORE, product.env.DATA_DIR, { recursive: true });
      await product.serve('--demo');
      await use(product);
      await product.remove();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  async page({ page }, use) {
    const crashes: string[] = [];
    page.on('pageerror', (error) => crashes.push(error.message));
    await use(page);
    expect(crashes).toEqual([]);
  },
});
