import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { install } from './testing';

it('discards a job that has given up, and no other, and tells the audit log', async () => {
  const site = await install({ DATABASE_URL: '' });
  await site.json('batches', 'list');
  const records = new Sqlite(join(site.env.DATA_DIR, 'records.sqlite'));
  const column = (query: string) => records.prepare(query).pluck().all();
  records.exec(`
    insert into jobs (id, name, payload, run_at, failed_at)
      values (901, 'exports.write', '1', 0, 1), (902, 'exports.write', '2', 0, null)`);

  expect(await site.json('jobs', 'discard', '901')).toEqual({ name: 'exports.write' });
  expect(await site.run(['jobs', 'discard', '902'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('There is no job 902 that has given up.'),
  });
  expect(column('select id from jobs where id in (901, 902)')).toEqual([902]);
  expect(
    column(`select brand from audit_entries where action = 'job.discard' order by brand`),
  ).toEqual(['statebid', 'tender']);
  records.close();
}, 60_000);
