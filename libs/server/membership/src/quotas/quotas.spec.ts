import { getUserMemberInfo } from '@tw/contract';
import { startMembership } from '../testing';

let app: Awaited<ReturnType<typeof startMembership>>;
beforeAll(async () => void (app = await startMembership()));

const twenty = <T>(work: (index: number) => Promise<T>) =>
  Array.from({ length: 20 }, (_, index) => work(index));

it("lets twenty parallel requests of an account's users take no more than its quota", async () => {
  const main = await app.addMember({ level: '高级会员' });
  const sub = await app.addMember({ mainAccountId: main.userId });
  const results = await Promise.allSettled(
    twenty((index) => app.membership.take((index % 2 ? main : sub).viewer, 'exportRowsPerDay', 60)),
  );

  expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(8);
  expect(results.find(({ status }) => status === 'rejected')).toMatchObject({
    reason: { code: '430', data: { level: { name: 'VIP会员' } } },
  });
  expect((await app.call(getUserMemberInfo, {}, sub)).exportRows).toEqual({
    limit: 500,
    used: 480,
    left: 20,
  });
});

it('opens ten of twenty notices asked for at once, and those ten again for nothing', async () => {
  const { viewer } = await app.addMember();
  const openAll = () =>
    Promise.all(twenty((id) => app.membership.takeFullNotice(viewer, { id, province: null })));
  const opened = await openAll();
  expect(opened.filter(Boolean)).toHaveLength(10);
  expect(await openAll()).toEqual(opened);
});

it("counts a notice once, and only outside the member's provinces", async () => {
  const { viewer } = await app.addMember({ level: '标讯通会员', provinces: ['江苏省'] });
  await Promise.all(
    twenty((id) => app.membership.takeFullNotice(viewer, { id, province: '江苏省' })),
  );
  await Promise.all(
    twenty(() => app.membership.takeFullNotice(viewer, { id: 99, province: '浙江省' })),
  );
  expect((await app.membership.usage(viewer)).fullNotices).toEqual({ limit: 10, used: 1, left: 9 });
});

it('resets at midnight in Shanghai, and gives back to the day that was taken from', async () => {
  app.clock.set('2026-03-05T23:59:59+08:00');
  const { viewer } = await app.addMember({ level: '普通会员' });
  const take = (rows: number) => app.membership.take(viewer, 'exportRowsPerDay', rows);
  await app.membership.giveBack(await take(100));
  const lastNight = await take(100);
  await expect(take(1)).rejects.toMatchObject({ code: '430' });

  app.clock.advance(1000);
  await take(30);
  await app.membership.giveBack(lastNight);
  expect((await app.membership.usage(viewer)).exportRows.left).toBe(70);
  await expect(take(-1)).rejects.toThrow(RangeError);
});
