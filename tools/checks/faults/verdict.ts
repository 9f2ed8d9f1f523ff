// Compares the store, the mailbox and the robot with what the product acknowledged.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { searchNotices } from '@tw/contract';
import { createHttpClient } from '@tw/server-platform/testing';
import { sumOf } from '@tw/vocabulary';
import Sqlite from 'better-sqlite3';
import type { Scene } from './scene';
import type { Workload } from './workload';

const patienceMs = 180_000;

const noticeIdsIn = (text: string) =>
  [...text.matchAll(/detail\/notice\/(\d+)/g)].map(([, id]) => Number(id));

function lacking<Item>(wanted: Item[], present: Item[]) {
  const found = new Set(present);
  return wanted.filter((item) => !found.has(item));
}

const readStore = ({ inStore }: Scene) =>
  inStore(async ({ db }) => ({
    records: await db.selectFrom('noticeRecords').select(['url', 'noticeId']).execute(),
    orders: await db.selectFrom('orders').select(['orderNo', 'paidAt']).execute(),
    ledger: await db.selectFrom('ledgerEntries').select(['orderNo', 'type']).execute(),
    inboxPushes: await db
      .selectFrom('pushes')
      .select('noticeId')
      .where('recipientId', '=', 0)
      .where('messageId', 'is not', null)
      .execute(),
    jobs: await db.selectFrom('jobs').select('name').where('failedAt', 'is not', null).execute(),
  }));

async function compare(scene: Scene, { acknowledged }: Workload, origin: string) {
  const { records, orders, ledger, inboxPushes, jobs } = await readStore(scene);
  const noticeIds = [...new Set(records.map(({ noticeId }) => noticeId))];
  const paid = [...scene.wechat.trades].flatMap(([no, { state }]) =>
    state === 'paid' ? [no] : [],
  );
  const notOnce = (type: string) =>
    paid.filter(
      (no) => ledger.filter((line) => line.orderNo === no && line.type === type).length !== 1,
    );
  const mails = scene.mail.received.map(({ text }) => noticeIdsIn(text));
  const posts = scene.robot.posts.map(noticeIdsIn);
  const { total } = await createHttpClient(origin).call(
    searchNotices,
    { keywords: ['道路'] },
    scene.member,
  );

  const faults = Object.entries({
    'imported notices are missing': lacking(
      acknowledged.urls,
      records.map(({ url }) => url),
    ),
    'notices are searchable, of a different number stored':
      total === noticeIds.length ? [] : [total, noticeIds.length],
    'notices did not reach the inbox': lacking(
      noticeIds,
      inboxPushes.map(({ noticeId }) => noticeId),
    ),
    'notices were not mailed': lacking(noticeIds, mails.flat()),
    'notices did not reach the robot': lacking(noticeIds, posts.flat()),
    'orders are missing': lacking(
      acknowledged.orders,
      orders.map(({ orderNo }) => orderNo),
    ),
    'payments are not booked exactly once': notOnce('payment'),
    'paid orders are not granted exactly once': notOnce('grant'),
    'jobs gave up': jobs.map(({ name }) => name),
  }).flatMap(([what, items]) =>
    items.length > 0 ? [`${items.length} ${what}: ${items.slice(0, 5).join(', ')}`] : [],
  );
  const repeats = sumOf([mails, posts], (all) => all.length - new Set(all.map(String)).size);
  const seen = `${noticeIds.length} notices (${acknowledged.urls.length} acknowledged), ${paid.length} paid orders (${acknowledged.payments.length} acknowledged), ${mails.length + posts.length} messages (${repeats} repeated)`;
  return { faults, seen, isTrivial: acknowledged.urls.length * acknowledged.payments.length === 0 };
}

/** Callbacks that were acknowledged must be booked already, before any server can ask the gateway again. */
export async function lostPayments(scene: Scene, { acknowledged }: Workload) {
  const { orders } = await readStore(scene);
  const booked = orders.flatMap(({ orderNo, paidAt }) => (paidAt === null ? [] : [orderNo]));
  return lacking(acknowledged.payments, booked).map((no) => `the payment of ${no} was lost`);
}

export function damagedFiles({ site }: Pick<Scene, 'site'>) {
  const paths = ['records.sqlite', 'notice-index.sqlite'].map((name) =>
    join(site.env.DATA_DIR, name),
  );
  return paths.filter(existsSync).flatMap((path) => {
    // A reader leaves the write-ahead log for the product to recover.
    const file = new Sqlite(path, { readonly: true });
    const verdict = file.pragma('integrity_check', { simple: true });
    file.close();
    return verdict === 'ok' ? [] : [`${path}: ${verdict}`];
  });
}

/** Gives a running product time to catch up, prints the outcome, and sets the exit code. */
export async function judge(
  scene: Scene,
  workload: Workload,
  found: string[],
  origin = scene.site.origin(),
) {
  const deadline = Date.now() + patienceMs;
  let outcome = await compare(scene, workload, origin);
  while (outcome.faults.length > 0 && Date.now() < deadline) {
    await scene.skipWaits();
    await sleep(500);
    outcome = await compare(scene, workload, origin);
  }

  const faults = [...found, ...outcome.faults, ...damagedFiles(scene)];
  if (outcome.isTrivial)
    faults.push('no import or no payment was acknowledged, so nothing is shown');
  for (const [how, times] of workload.refusals) console.log(`Turned down ${times} times: ${how}`);
  console.log(`${outcome.seen}: ${faults.length === 0 ? 'nothing is lost' : 'FAULTS'}.`);
  for (const fault of faults) console.log(`  ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
