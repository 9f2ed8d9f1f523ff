// A store of two imports that overlap, with a member's stars and cards, and the means to compare it.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { searchNotices, starNotice } from '@tw/contract';
import { addBidCard } from '@tw/contract-bid-desk';
import { newInstallation, type Installation } from '@tw/installation';
import { cleanUpLater, createHttpClient, newStore } from '@tw/server-platform/testing';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import { inStore, type Db } from '../faults/in-store';

const patienceMs = 120_000;
const projects = 1000;
/** The first so many projects have a tender alone, and are also in the second import. */
export const sharedProjects = 50;
const firms = 100;

export const firmName = (number: number) => `青禾第${number}建设有限公司`;

function rowsOf(project: number) {
  const row = (kind: string, daysAgo: number, rest: object) => ({
    title: `青禾县第${project}片区泵站工程${kind}公告`,
    url: `https://notices.example/${project}/${daysAgo}`,
    publishedAt: shanghaiDay(Date.now() - daysAgo * dayMs),
    ...rest,
  });
  const closes = `${shanghaiDay(Date.now() + 20 * dayMs)} 09:30`;
  const text = `项目编号：QH-${1000 + project}\n招标人：青禾县水务局\n预算金额：${200 + project}万元`;
  const tender = row('招标', 30, { text: `${text}\n投标截止时间：${closes}` });
  const award = row('中标', 10, { text, winners: firmName(project % firms), award: '190万元' });
  return project < 2 * sharedProjects ? [tender] : [tender, award];
}

export async function newSite() {
  const site = await newInstallation({ ...(await newStore()), LOG_LEVEL: 'warn' });
  cleanUpLater(site.remove);
  return site;
}

/** All that is stored or derived, but for what an operation may renew: the ids of records and firms. */
async function contentsOf(db: Db) {
  const cards = await db
    .selectFrom('bidCards')
    .select(['id', 'stage', 'course'])
    .orderBy('id')
    .execute();
  return {
    records: await db
      .selectFrom('noticeRecords')
      .select(['url', 'noticeId', 'reading'])
      .orderBy('url')
      .execute(),
    notices: await db
      .selectFrom('notices')
      .innerJoin('noticeFacts', 'noticeId', 'id')
      .select(['id', 'projectId', 'title', 'facts', 'standing'])
      .orderBy('id')
      .execute(),
    projects: await db.selectFrom('projects').selectAll().orderBy('id').execute(),
    parties: await db
      .selectFrom('noticeParties')
      .innerJoin('organisations', 'organisations.id', 'organisationId')
      .select(['noticeId', 'role', 'key', 'countedFen'])
      .orderBy('noticeId')
      .orderBy('role')
      .execute(),
    stars: await db
      .selectFrom('noticeMarks')
      .select('noticeId')
      .where('mark', '=', 'starred')
      .orderBy('noticeId')
      .execute(),
    cards: cards.map(({ course, ...card }) => ({
      ...card,
      course: JSON.parse(course) as { call: { id: number } },
    })),
    failedJobs: await db
      .selectFrom('jobs')
      .select('name')
      .where('failedAt', 'is not', null)
      .execute(),
  };
}

/** Waits until a running server has caught up, and throws with the difference if it does not. */
export async function eventually<Value>(look: () => Promise<Value>, wanted: Value) {
  const deadline = Date.now() + patienceMs;
  while (!isDeepStrictEqual(await look(), wanted))
    if (Date.now() > deadline) assert.deepEqual(await look(), wanted);
    else await sleep(1000);
}

export async function fillArchive() {
  const site = await newSite();
  const rows = Array.from({ length: projects }, (_, project) => rowsOf(project)).flat();
  const file = await site.jsonLines(rows);
  const importFirst = async () =>
    ((await site.json('import', file)) as { batchId: number }).batchId;
  const batchId = await importFirst();
  await site.importRows(rows.slice(0, sharedProjects));
  const member = await site.addUser('13900000001', '--level', 'VIP会员');
  const editor = await site.addUser('13900000002', '--staff', 'dataEditor');
  const { call } = createHttpClient(site.origin());

  // Of the shared tenders and of the others alike.
  const markedIds = Array.from({ length: 2 * sharedProjects }, (_, at) => at + 1).filter(
    (id) => id % 5 < 2,
  );
  const server = await site.serve();
  for (const id of markedIds) {
    await call(starNotice, { id, starred: true }, member);
    await call(addBidCard, { noticeId: id, lot: null }, member);
  }

  /** With what a running server finds. An index that is being rebuilt gives no total. */
  async function pictureOf(shown: Installation) {
    const totals = ['泵站', '中标', firmName(7)].map(async (word) => {
      const { data } = await createHttpClient(shown.origin()).reply(
        searchNotices,
        { keywords: [word] },
        member,
      );
      return (data as { total: number } | null)?.total;
    });
    return {
      found: await Promise.all(totals),
      ...(await inStore(shown, ({ db }) => contentsOf(db))),
    };
  }
  const whole = await pictureOf(site);
  const awards = projects - 2 * sharedProjects;
  assert.deepEqual(whole.found, [rows.length, awards, awards / firms]);
  await server.stop();

  return {
    ...{ site, member, editor, call, markedIds, whole, pictureOf, importFirst },
    /** The first import, which an undo and a new import replace. */
    batchId,
    /** With a server running, the store and the index become what they were at first. */
    becomesWhole: (shown = site) => eventually(() => pictureOf(shown), whole),
  };
}

export type Archive = Awaited<ReturnType<typeof fillArchive>>;
