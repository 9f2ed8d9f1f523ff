// Seconds from the start of an `import` of one notice to its message in a member's inbox.
// Usage: OTHERS  (how many further subscriptions the store holds, none of which matches)
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { countUnreadInbox } from '@tw/contract';
import { createSubscription } from '@tw/contract-subscriptions';
import { newInstallation } from '@tw/installation';
import { createHttpClient } from '@tw/server-platform/testing';
import { median } from '@tw/vocabulary';
import Sqlite from 'better-sqlite3';

const others = Number(process.argv[2] ?? 0);
const rounds = 10;
const targetSeconds = 5;

const product = await newInstallation();

/** Copies the one subscription under other owners and keywords: no level allows this many. */
function addOthers() {
  const records = new Sqlite(join(product.env.DATA_DIR, 'records.sqlite'));
  const copy = records.prepare(`
    insert into subscriptions
      (user_id, name, query, push, enabled, since_notice_id, read_up_to_id, revision, created_at)
    select @n + 1000, name, replace(query, '道路', @word), push, 1, 0, 0, @n + 2, created_at
    from subscriptions where id = 1`);
  records.transaction(() => {
    for (let n = 0; n < others; n++)
      copy.run({ n, word: `${String.fromCharCode(0x5000 + (n % 997), 0x6000 + (n % 991))}工程` });
    records.prepare('update subscription_revision set value = ?').run(others + 1);
  })();
  records.close();
}

try {
  const member = await product.addUser('13900000001', '--level', 'VIP会员');
  await product.serve();
  const { call } = createHttpClient(product.origin());
  const unread = async () => (await call(countUnreadInbox, {}, member)).unread;

  await call(createSubscription, { name: '道路', query: { keywords: ['道路'] } }, member);
  addOthers();

  const seconds: number[] = [];
  for (let round = 0; round <= rounds; round++) {
    const before = await unread();
    const startedAt = performance.now();
    const publishedAt = new Date().toISOString();
    await product.importRows([{ title: `第${round}村道路工程招标公告`, publishedAt }]);
    while ((await unread()) === before) await sleep(50);
    seconds.push((performance.now() - startedAt) / 1000);
  }

  const [first = 0, ...later] = seconds;
  const worst = Math.max(...later);
  console.log(`First notice, which builds the matcher: ${first.toFixed(1)} s`);
  console.log(`Next ${rounds}: median ${median(later).toFixed(1)} s, worst ${worst.toFixed(1)} s`);
  if (worst > targetSeconds) process.exitCode = 1;
} finally {
  await product.remove();
}
