import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { builtInExportTemplates, listMarkedNotices, listOrders } from '@tw/contract';
import {
  downloadExport,
  draftQueryExport,
  getExportStatus,
  placeExport,
} from '@tw/contract-exports';
import { listSubscriptions } from '@tw/contract-subscriptions';
import { freePortPair } from './testing/installation';
import { readerVersion } from '@tw/notice-reader';
import { startLocalAlipay, startLocalWechatPay } from '@tw/server-billing/gateways';
import { startMailServer, startSmsServer } from '@tw/server-messaging/testing';
import { cleanUpLater, createHttpClient, temporaryFolder } from '@tw/server-platform/testing';
import Sqlite from 'better-sqlite3';
import { install } from './testing';
import { installFilled, installKept, keptStores } from './testing/kept-stores';

jest.setTimeout(180_000);

const installOnSqlite = () => install({ DATABASE_URL: '' });

/** Every row, file and last id of a backup, in an order that no database has a say in. */
async function contentsOf(file: string) {
  const lines = gunzipSync(await readFile(file))
    .toString()
    .trim()
    .split('\n');
  return lines
    .map((line) => JSON.parse(line))
    .filter(({ is }) => is !== 'header' && is !== 'end')
    .flatMap(({ rows, ...entry }) => rows?.map((row) => ({ ...entry, row })) ?? [entry])
    .map((entry) => JSON.stringify(entry))
    .sort();
}

function tablesOf({ env }) {
  const file = new Sqlite(join(env.DATA_DIR, 'records.sqlite'));
  const column = (query: string) => file.prepare(query).pluck().all() as string[];
  const names = column(`select name from sqlite_schema where type = 'table'`);
  const tables = {
    schema: column('select sql from sqlite_schema order by name'),
    rows: Object.fromEntries(
      names.map((name) => [name, column(`select count(*) from ${name}`)[0]]),
    ),
  };
  file.close();
  return tables;
}

it.each(keptStores)('opens %s whole', async (name) => {
  const [site, fresh] = [await installKept(name), await installOnSqlite()];
  const before = tablesOf(site);
  expect(await site.json('search', '管网')).toMatchObject({ total: 3 });
  await fresh.json('search');

  // A released migration must not change. An unreleased one may: run tools/release/keep-store.ts again.
  const after = tablesOf(site);
  expect(after.schema).toEqual(tablesOf(fresh).schema);
  expect(
    Object.keys(before.rows).filter((table) => after.rows[table] < before.rows[table]),
  ).toEqual([]);

  const member = await site.signIn('13900000001');
  await site.serve('--no-jobs');
  const { call } = createHttpClient(site.origin());
  expect((await call(listOrders, {}, member)).items).toMatchObject([{ amountFen: 2_580_000 }]);
  expect(Object.values((await call(listSubscriptions, {}, member)).byType).flat()).toMatchObject([
    { name: '管网' },
  ]);
  expect((await call(listMarkedNotices, { mark: 'starred' }, member)).items).toMatchObject([
    { title: '砚川镇污水管网改造工程招标公告' },
  ]);
  expect(await site.json('company', '岚汀建设有限公司')).toMatchObject({
    wins: 1,
    awardYuan: 8_150_000,
  });
});

it('reads the notices of the oldest kept store again in the background, and tells nobody', async () => {
  const site = await installKept(keptStores[0]);
  function first(query: string) {
    const file = new Sqlite(join(site.env.DATA_DIR, 'records.sqlite'));
    const value = file.prepare(query).pluck().get();
    file.close();
    return value;
  }
  // As if the subscription were older than every notice, and none of them had matched it yet.
  first('update subscriptions set since_notice_id = 0 returning id');
  first('delete from pushes returning id');
  await site.serve();
  const waiting = `select count(*) from jobs where name in ('notices.reread', 'subscriptions.match')`;
  while (
    Number(first('select min(reader_version) from notice_records')) < readerVersion ||
    first(waiting)
  )
    await sleep(100);

  expect(first('select count(*) from pushes')).toBe(0);
  expect(first('select facts from notice_facts where notice_id = 1')).toContain('"demand"');
  expect(await site.json('search', '管网')).toMatchObject({ total: 3 });
});

describe('a server and a worker apart', () => {
  let site, member, client, worker, metricsPort;
  const metrics = async (port = metricsPort) =>
    (await fetch(`http://127.0.0.1:${port}/metrics`)).text();

  beforeAll(async () => {
    site = await installFilled();
    await site.json('user', 'add', '13900000002', '--brand', 'tender', '--level', 'VIP会员');
    member = await site.signIn('13900000002');
    client = createHttpClient(site.origin());
    metricsPort = await freePortPair();
    await site.start(['serve', '--no-jobs'], { METRICS_PORT: `${metricsPort}` });
  });

  it('leave an export waiting, and counted, until the worker writes it for the server to hand out', async () => {
    const { id } = await client.call(
      draftQueryExport,
      { scope: 'title', keywords: ['管网'] },
      member,
    );
    const { fields } = builtInExportTemplates.notice;
    await client.call(placeExport, { id, rows: 1, fields, format: 'csv' }, member);
    await sleep(1000);
    expect(await metrics()).toContain('tender_jobs_due{name="exports.write"} 1\n');

    worker = await site.startWorker({ METRICS_PORT: `${metricsPort + 1}` });
    while ((await client.call(getExportStatus, { id }, member)).written === 0) await sleep(50);
    expect((await client.reply(downloadExport, { id }, member)).body).toContain('污水管网');
  });

  it("each serve metrics on a port that is no brand's", async () => {
    expect(await metrics()).toContain(
      `tender_request_duration_seconds_count{brand="tender",method="POST",route="${placeExport.path}",status="200"} 1\n`,
    );
    expect(await metrics(metricsPort + 1)).toContain('tender_notices 3\n');
    expect((await fetch(`${site.origin()}/metrics`)).status).toBe(404);
  });

  it('are backed up while the server runs, and the restored store equals the source', async () => {
    expect(await worker.stop()).toMatchObject({
      exitCode: process.platform === 'win32' ? null : 0,
    });
    const source = await site.json('backup', 'source.backup');
    const copy = await installOnSqlite();
    expect(await copy.json('restore', source.file)).toMatchObject({
      rows: source.rows,
      indexed: 3,
    });

    const contents = await contentsOf(source.file);
    expect(contents.filter((entry) => entry.startsWith('{"is":"file"')).length).toBeGreaterThan(1);
    const copied = await contentsOf((await copy.json('backup', 'copy.backup')).file);
    // The copy knows that it was restored, and has an index of its own.
    const isShared = (entry: string) => !/"table":"index_seal"|"row":\["restores"/.test(entry);
    expect(copied.filter(isShared)).toEqual(contents.filter(isShared));
    expect(await copy.run(['restore', source.file])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('not empty'),
    });
  });

  describe('doctor', () => {
    async function statuses(settings) {
      const { exitCode, stdout } = await site.run(['doctor', '--json'], settings);
      const { findings } = JSON.parse(stdout);
      return {
        exitCode,
        stdout,
        ...Object.fromEntries(findings.map(({ name, status }) => [name, status])),
      };
    }

    let wechat, alipay, mail, sms, settings;
    beforeAll(async () => {
      const local = { folder: await temporaryFolder(), now: Date.now };
      [wechat, alipay] = [await startLocalWechatPay(local), await startLocalAlipay(local)];
      cleanUpLater(() => Promise.all([wechat.close(), alipay.close()]));
      [mail, sms] = [await startMailServer(), await startSmsServer()];
      settings = {
        ...wechat.env,
        ...alipay.env,
        ...mail.env,
        ...sms.env,
        TENDER_URL: site.origin(),
      };
    });

    it('passes working services, and sends nothing', async () => {
      expect(await statuses(settings)).toMatchObject({
        exitCode: 0,
        store: 'ok',
        'search index': 'ok',
        'address (tender)': 'ok',
        'address (statebid)': 'off',
        'payment (tender)': 'ok',
        'e-mail': 'ok',
        SMS: 'ok',
      });
      expect([...mail.received, ...sms.received, ...wechat.trades]).toEqual([]);
    });

    it('names each service that refuses its key, but no secret', async () => {
      const found = await statuses({
        ...settings,
        SMTP_URL: mail.env.SMTP_URL.replace('mail-secret', 'wrong-secret'),
        ALIYUN_SMS_KEY_SECRET: 'wrong-secret',
        WECHAT_PAY_SERIAL: 'ABCDEF',
      });
      expect(found).toMatchObject({
        exitCode: 1,
        'payment (tender)': 'fault',
        'e-mail': 'fault',
        SMS: 'fault',
      });
      expect(found.stdout).not.toContain('wrong-secret');
    });

    it('names an SMS template that is not approved', async () => {
      expect(await statuses({ ...sms.env, ALIYUN_SMS_CODE_TEMPLATE: 'SMS_2' })).toMatchObject({
        SMS: 'fault',
      });
    });

    it('names a wrong setting', async () => {
      expect(await statuses({ PORT: 'eighty' })).toMatchObject({
        exitCode: 1,
        start: 'fault',
        stdout: expect.stringContaining('PORT'),
      });
    });
  });
});
