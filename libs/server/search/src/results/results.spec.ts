import { searchNotices } from '@tw/contract';
import { queryOf } from '@tw/matching/testing';
import { dayMs } from '@tw/vocabulary';
import { startSearch } from '../testing';

it.each(['中标公告', '中标候选人公示', '废标公告'])(
  'closes a call that names no deadline once its project has a %s',
  async (result) => {
    const app = await startSearch();
    const member = await app.addMember();
    const found = async (status: 'open' | 'closed') =>
      (await app.call(searchNotices, { status, kinds: ['tender'] }, member)).total;
    const publish = (kind: string, daysAgo: number) =>
      app.addSearchable([
        { title: `青禾水厂扩建工程${kind}`, publishedAt: app.clock.now() - daysAgo * dayMs },
      ]);

    await publish('招标公告', 20);
    expect([await found('open'), await found('closed')]).toEqual([1, 0]);
    await publish(result, 1);
    expect([await found('open'), await found('closed')]).toEqual([0, 1]);
  },
);

it('masks a contact’s name that the snippet cuts in two', async () => {
  const app = await startSearch();
  await app.addSearchable([
    {
      title: '青禾水厂扩建工程招标公告',
      text: `经办欧阳修远${'的'.repeat(22)}顶管施工`,
      publishedAt: app.clock.now(),
      columns: {
        contacts: [{ role: 'buyer', address: null, person: '欧阳修远', phone: null, email: null }],
      },
    },
  ]);
  const snippetFor = async (level: string) =>
    (await app.call(searchNotices, { keywords: ['顶管'] }, await app.addMember({ level }))).items[0]
      .snippet?.text;

  expect(await snippetFor('VIP会员')).toMatch(/^…修远的/);
  expect(await snippetFor('注册用户')).toMatch(/^…\*\*的/);
});

it('refuses bounds in the wrong order for every use of a query', async () => {
  const { search, addMember } = await startSearch();
  const { viewer } = await addMember();
  await expect(
    search.restrict(queryOf({ minAmountFen: 2, maxAmountFen: 1 }), viewer),
  ).rejects.toThrow('最低金额不能高于最高金额');
});
