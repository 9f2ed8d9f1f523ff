import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { isStaffPath } from '@tw/contract';
import { addMember, brandIds, expect, expectAccessible, test, visit } from './harness';
import { jumpsIn } from './menu/jumps';
import { countCalls, navigate } from './menu/navigate';
import { kindsOfUser, openBrand } from './menu/users';

/** Console errors (a failed call is one) and requests that leave the product. */
function watchFaults(page: Page, origin: string) {
  const faults: string[] = [];
  page.on(
    'console',
    (message) =>
      message.type() === 'error' && faults.push(`${message.text()} ${message.location().url}`),
  );
  page.on(
    'request',
    (request) =>
      new URL(request.url()).origin !== origin && faults.push(`request to ${request.url()}`),
  );
  return faults;
}

async function expectFitsPhone(page: Page) {
  await page.setViewportSize({ width: 390, height: 800 });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), { timeout: 5000 })
    .toBe(390)
    .finally(() => page.setViewportSize({ width: 1440, height: 900 }));
}

/** Passes over a members' page that the brand has shown, open or locked alike, to an earlier user. */
const isBrief = process.env.E2E_MENU === 'brief';

/** A page is the same code for every user and brand, so axe and the phone's width see it once. */
const examined = new Set<string>();

async function faultsOnFirstSight(page: Page, name: string) {
  if (examined.has(name)) return [];
  examined.add(name);
  const faults: string[] = [];
  await expectAccessible(page, 'main').catch(({ message }) => faults.push(message));
  await expectFitsPhone(page).catch(() => faults.push('wider than a phone'));
  return faults;
}

for (const brand of brandIds) {
  test(`${brand}: every menu entry and jump code opens a sound page for every kind of user`, async ({
    page,
    product,
  }) => {
    test.setTimeout(900_000);
    const { signIn, asTop } = await openBrand(product, brand);
    const jumps = await jumpsIn(asTop);
    const logged = watchFaults(page, product.origin(brand));
    const opened = new Set<string>();
    await countCalls(page);

    for (const kind of kindsOfUser)
      await test.step(kind, async () => {
        const { member, granted, entries } = await signIn(kind);
        const entryAt = (path: string | null) => entries.find((entry) => entry.path === path);
        expect(entries.length > 30).toBe(kind !== 'suspended');
        expect(!!entryAt('/businessManagement/index')).toBe(
          brand === 'tender' && kind !== 'suspended',
        );

        await visit(page, product, member, '/');
        const home = await navigate(page);
        const stops = [
          // A notice needs no menu entry, and the server refuses it to a suspended account.
          ...jumps
            .filter(({ under }) => under || kind !== 'suspended')
            .map((jump) =>
              !jump.under || entryAt(jump.under) ? jump : { ...jump, leadsTo: home.path },
            ),
          // An entry that a jump code has opened is not opened again.
          ...entries
            .filter(({ path }) => !jumps.some(({ leadsTo }) => leadsTo === path))
            .map(({ path }) => ({ address: path, leadsTo: path, under: path })),
        ];

        for (const { address, leadsTo, under, right = entryAt(under)?.right } of stops) {
          const isLocked = !!right && !granted.includes(right);
          const sight = `${address} ${leadsTo} ${isLocked} ${isStaffPath(leadsTo) && kind}`;
          if (isBrief && opened.has(sight)) continue;
          opened.add(sight);

          const { path, fault } = await navigate(page, address);
          const seen = isLocked ? 'locked' : path.replace(/\d+$/, '');
          const found = [
            ...(path === leadsTo ? [] : [`led to ${path}`]),
            ...(fault ? [fault] : await faultsOnFirstSight(page, seen)),
            ...logged.splice(0),
          ];
          // Only the server knows that a notice is beyond the level, and its refusal is the answer.
          const expected = isLocked && !under ? [expect.stringContaining('status of 403')] : [];
          expect.soft(found, `${kind} at ${address}`).toEqual(expected);
        }
      });
  });
}

test("the frame's panels and dead ends are accessible", async ({ page, product }) => {
  await visit(page, product, await addMember(product, { level: 'VIP会员' }), '/no/such/page');
  await expect(page.getByText('没有找到这个页面')).toBeVisible();
  await expectAccessible(page);
  for (const name of [/^账号菜单/, /^站内消息/, /^系统布局设置/, /^功能指引/]) {
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole('dialog', { name })).toHaveCSS('opacity', '1');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name })).toBeFocused();
  }
});

async function scriptKb(page: Page, show: () => Promise<unknown>) {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.body()));
  await show();
  await page.waitForLoadState('networkidle');
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

for (const brand of brandIds) {
  test(`${brand}: the sign-in page fetches under 250 kB of JavaScript`, async ({
    page,
    product,
  }) => {
    const kb = await scriptKb(page, async () => {
      await page.goto(`${product.origin(brand)}/admin/`);
      await page.getByLabel('手机号').waitFor();
    });
    expect(kb).toBeLessThan(250);
  });

  test(`${brand}: the first search result fetches under 350 kB of JavaScript`, async ({
    page,
    product,
  }) => {
    const member = await addMember(product, { brand });
    const kb = await scriptKb(page, async () => {
      await visit(page, product, member, '/informationQuery/bid?keywords=工程');
      await page.locator('main a[href*="/detail/"]').first().waitFor();
    });
    expect(kb).toBeLessThan(350);
  });
}
