// Runs two servers and two workers on one PostgreSQL, and kills one of each with SIGKILL under load.
// Usage: [ROUNDS], with TEST_DATABASE_URL set. The survivors wait out the dead worker's real leases.
import { setTimeout as sleep } from 'node:timers/promises';
import { freePortPair } from '@tw/installation';
import { cleanUp } from '@tw/server-platform/testing';
import { sql } from 'kysely';
import { setScene } from './faults/scene';
import { judge, lostPayments } from './faults/verdict';
import { createWorkload } from './faults/workload';

const [rounds = 10] = process.argv.slice(2).map(Number);
if (!process.env.TEST_DATABASE_URL)
  throw new Error('Set TEST_DATABASE_URL to a PostgreSQL server.');

try {
  const scene = await setScene();
  const { site } = scene;

  async function startPair(name: string, PORT: string) {
    // The name tells which worker's connections are at work.
    const [worker, server] = await Promise.all([
      site.startWorker({ PGAPPNAME: name }),
      site.start(['serve', '--no-jobs'], { PORT }),
    ]);
    return { name, PORT, origin: `http://127.0.0.1:${PORT}`, server, worker };
  }

  let [doomed, survivor] = await Promise.all([
    startPair(`first-${process.pid}`, site.env.PORT),
    startPair(`second-${process.pid}`, `${await freePortPair()}`),
  ]);
  const workload = createWorkload(scene);
  // As a load balancer does: a new server answers 503 until its health check passes, and gets no order.
  const work = workload.start(() =>
    [doomed, survivor].filter(({ server }) => server.isRunning()).map(({ origin }) => origin),
  );

  const untilInTransaction = (name: string) =>
    scene.inStore(async ({ db }) => {
      const atWork = sql`select 1 from pg_stat_activity
                         where application_name = ${name} and state = 'idle in transaction'`;
      while ((await atWork.execute(db)).rows.length === 0) await sleep(2);
    });

  for (let round = 1; round <= rounds; round++) {
    await scene.skipWaits();
    await untilInTransaction(doomed.name);
    await Promise.all([doomed.worker.stop('SIGKILL'), doomed.server.stop('SIGKILL')]);
    if (round < rounds) [doomed, survivor] = [survivor, await startPair(doomed.name, doomed.PORT)];
  }

  // The last pair stays dead, and the other has to take orders and finish everything alone.
  await scene.skipWaits();
  const paidBefore = workload.acknowledged.payments.length;
  await sleep(3000);
  await work.stop();
  const faults = await lostPayments(scene, workload);
  for (const [how] of workload.failures()) faults.push(`a live process failed: ${how}`);
  if (workload.acknowledged.payments.length === paidBefore)
    faults.push('the survivor took no payment');
  console.log(`${rounds} times one server and one worker were killed.`);
  await judge(scene, workload, faults, survivor.origin);
} finally {
  await cleanUp();
}
