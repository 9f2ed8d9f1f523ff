import { createSubscription, listSubscriptionMatches } from '@tw/contract-subscriptions';
import { startMember } from '../testing/start-member';
import { writeRegionsInFull } from './short-regions';

it('lets a subscription that was stored with short regions match', async () => {
  const { ask, own, platform, publish } = await startMember();
  const { db } = platform;
  const query = { keywords: ['泵站'] };
  const { id } = await ask(createSubscription, { name: '泵站', query });
  const short = { ...query, regions: ['浙江', '浙江省', '苏州', '蓬莱仙境'] };
  await db
    .updateTable('subscriptions')
    .set({ query: JSON.stringify(short) })
    .execute();

  await writeRegionsInFull({ db });
  expect((await own())[0].query).toMatchObject({
    ...query,
    regions: ['浙江省', '江苏省/苏州市', '蓬莱仙境'],
  });
  const [suzhou] = await publish(
    { title: '汀南泵站招标公告', columns: { province: '江苏省', city: '苏州市' } },
    { title: '汀北泵站招标公告', columns: { province: '安徽省' } },
  );
  expect((await ask(listSubscriptionMatches, { id })).items).toMatchObject([{ id: suzhou }]);
});
