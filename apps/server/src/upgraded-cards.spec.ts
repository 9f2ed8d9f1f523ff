import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bidCardPath, listInbox } from '@tw/contract';
import { getBidCard } from '@tw/contract-bid-desk';
import { createHttpClient } from '@tw/server-platform/testing';
import { dayMs, shanghaiMinute } from '@tw/vocabulary';
import Sqlite from 'better-sqlite3';
import { installKept, keptStores } from './testing/kept-stores';

jest.setTimeout(120_000);

it('opens a card of the first release, and tells it once that its misread date is gone', async () => {
  const site = await installKept(keptStores[0]);
  const file = new Sqlite(join(site.env.DATA_DIR, 'records.sqlite'));
  const value = (query: string) => file.prepare(query).pluck().get();
  const userId = value(`select id from users where phone = '13900000001'`);
  const notices = file.prepare('select id, kind, published_at as publishedAt from notices').all();
  const bids = Date.now() + 40 * dayMs;
  const course = {
    ...{ call: notices[0], title: '砚川镇污水管网改造工程招标公告', buyer: null, round: 1 },
    deadlines: { documents: null, questions: null, bids, opening: null },
    ...{ budgetFen: 860_000_000, depositFen: null },
    ...{ severalLots: false, decided: true, withdrawn: false },
    steps: notices.slice(0, 3).map((step) => ({ ...step, round: 1, firms: ['岚汀建设有限公司'] })),
  };
  file
    .prepare(
      `insert into bid_cards (id, account_id, owner_id, notice_id, stage, regime, course, deposits)
       values (1, ?, ?, 1, 'preparing', 'procurement', ?, '[]')`,
    )
    .run(userId, userId, JSON.stringify(course));
  file.exec('insert into bid_card_notices (notice_id, card_id) values (1, 1)');

  await site.serve();
  const waiting = `select count(*) from jobs where name in ('notices.reread', 'bid-desk.follow')`;
  while (!value('select revision from bid_cards') || value(waiting)) await sleep(100);
  // No colleague could see it when it was made.
  expect(value('select shared from subscriptions')).toBe(0);
  file.close();

  const member = await site.signIn('13900000001');
  const { call } = createHttpClient(site.origin());
  expect(await call(getBidCard, { id: 1 }, member)).toMatchObject({
    stage: 'preparing',
    regime: 'tendering',
    budgetFen: 860_000_000,
    bidsCloseAt: null,
  });
  const { items } = await call(listInbox, {}, member);
  expect(items.filter(({ link }) => link === bidCardPath(1))).toMatchObject([
    { body: expect.stringContaining(`投标截止：${shanghaiMinute(bids)} → 未读到`) },
  ]);
});
