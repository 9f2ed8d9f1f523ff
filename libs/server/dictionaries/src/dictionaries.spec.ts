import { listDictDetails, selAreaArray } from '@tw/contract';
import { startMembership } from '@tw/server-membership/testing';
import { createDictionaries } from '.';

async function start(options = {}) {
  const lower = await startMembership(options);
  await lower.mount(createDictionaries(lower));
  return lower;
}

let server;
beforeAll(async () => (server = await start()));

it('pages through a dictionary, and knows nothing of an unknown one', async () => {
  const member = await server.addMember();
  expect(
    await server.call(listDictDetails, { dictName: 'item_amount', page: 2, size: 5 }, member),
  ).toMatchObject({ total: 6, items: [{ value: '10000-', label: '1亿以上' }] });
  expect(await server.call(listDictDetails, { dictName: 'unknown' }, member)).toEqual({
    total: 0,
    items: [],
  });
});

it('lists the provinces with their cities', async () => {
  const areas = await server.call(selAreaArray, {}, await server.addMember());
  expect(areas).toHaveLength(34);
  expect(areas.find(({ name }) => name === '江苏省').children).toContainEqual({
    name: '南京市',
    counties: expect.arrayContaining(['江宁区']),
  });
});
