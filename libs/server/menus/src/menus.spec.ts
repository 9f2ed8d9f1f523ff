import { buildMenus } from '@tw/contract';
import { startMembership } from '@tw/server-membership/testing';
import { createMenus } from '.';

async function start(options = {}) {
  const lower = await startMembership(options);
  await lower.mount(createMenus(lower));
  return lower;
}

let server;
beforeAll(async () => (server = await start()));

const menuPaths = async (member, on = server) =>
  (await on.call(buildMenus, {}, member))
    .flatMap((branch) => [branch, ...branch.children])
    .flatMap(({ path }) => path ?? []);

describe('menus', () => {
  it("leaves out of a brand's menu the pages that it lacks", async () => {
    const alpha = await menuPaths(await server.addMember());
    const beta = await menuPaths(await server.addMember({ brand: 'beta' }));
    expect(alpha.filter((path) => !beta.includes(path))).toEqual([
      '/dashboard',
      '/businessManagement/index',
    ]);
  });

  it('gives a suspended sub-account none', async () => {
    const main = await server.addMember({ level: 'VIP会员' });
    const sub = await server.addUser({ mainAccountId: main.userId });
    await server.platform.db
      .updateTable('users')
      .set({ suspended: 1 })
      .where('id', '=', sub.userId)
      .execute();
    expect(await menuPaths(sub)).toEqual([]);
  });

  it("follows the operator's settings, and keeps their edits through a restart", async () => {
    const first = await start();
    const member = await first.addMember({ brand: 'beta' });
    await first.platform.brands.change('beta', { constructionCourse: true });
    await first.platform.db.deleteFrom('menus').where('path', '=', '/myOrder/index').execute();

    // As a store was before 待筛.
    const { db } = first.platform;
    await db.deleteFrom('menus').where('path', '=', '/bidDesk/triage').execute();
    await db.deleteFrom('migrations').where('name', '=', 'menus/2-triage').execute();

    const second = await start({ env: first.env });
    const paths = await menuPaths(member, second);
    expect(paths[paths.indexOf('/bidDesk/pipeline') - 1]).toBe('/bidDesk/triage');
    expect([paths[0], paths.includes('/myOrder/index')]).toEqual(['/dashboard', false]);
  });
});
