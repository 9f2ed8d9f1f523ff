import { addBuyPoint, saveKeywordBuyPoint, saveReportBuyPoint } from '@tw/contract';
import { startMembership } from '@tw/server-membership/testing';
import { dayMs } from '@tw/vocabulary';
import { createTracking } from '.';

async function start(options = {}) {
  const lower = await startMembership(options);
  await lower.mount(createTracking(lower));
  return lower;
}

let server;
beforeAll(async () => (server = await start()));

const click = {
  tableFlag: 1,
  content: { beanFlag: 18, recordCode: 81002, buttonName: '数据导出', entranceType: '侧边栏' },
};
const eventsOf = ({ userId }) =>
  server.platform.db
    .selectFrom('buyPoints')
    .select(['kind', 'recordCode', 'name', 'detail'])
    .where('userId', '=', userId)
    .orderBy('id')
    .execute();

describe('buy points', () => {
  it('stores each kind, and erases them with the account', async () => {
    const member = await server.addMember();
    await server.call(addBuyPoint, click, member);
    await server.call(
      addBuyPoint,
      { tableFlag: 1, content: { beanFlag: 19, buttonName: '我的订单' } },
      member,
    );
    await server.call(saveKeywordBuyPoint, { monitorType: 'bidding', keywords: ['市政'] }, member);
    await server.call(saveReportBuyPoint, { beanFlag: 18, buttonName: '企业报告' }, member);
    expect((await eventsOf(member)).map(Object.values)).toEqual([
      ['button', 81002, '数据导出', '侧边栏'],
      ['entrance', null, '我的订单', null],
      ['keywords', null, 'bidding', '["市政"]'],
      ['report', null, '企业报告', null],
    ]);

    await server.identity.closeAccount(member.userId);
    await server.runJobs(['portal.erase']);
    expect(await eventsOf(member)).toEqual([]);
  });

  it('keeps them for 400 days', async () => {
    const member = await server.addMember();
    await server.call(addBuyPoint, click, member);
    for (const [days, kept] of [
      [399, 1],
      [2, 0],
    ]) {
      server.clock.advance(days * dayMs);
      await server.runJobs(['portal.remove-old-buy-points']);
      expect(await eventsOf(member)).toHaveLength(kept);
    }
  });
});
