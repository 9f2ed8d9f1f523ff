import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startMailServer } from '@tw/server-messaging/testing';
import Sqlite from 'better-sqlite3';
import { installKept } from './testing/kept-stores';

it('goes on mailing the addresses that 0.1.0 stored, and sends the mail that waited', async () => {
  const site = await installKept('store-0.1.0.zip');
  const records = new Sqlite(join(site.env.DATA_DIR, 'records.sqlite'));
  const waiting = {
    channel: 'mail',
    to: 'li@example.com',
    fromName: '甲',
    subject: '乙',
    text: '丙',
  };
  records.exec(`
    update users set email = 'Wang@example.com' where phone = '13900000001';
    insert into push_recipients (user_id, channel, name, address, unsubscribe_token)
      select id, 'mail', '李', 'li@example.com', 'token' from users where phone = '13900000001';
    insert into outbox_messages (id, key, topic, channel, recipient, content, status, created_at)
      values (900, 'k', 'test', 'mail', 'li', '${JSON.stringify(waiting)}', 'waiting', 0);
    insert into jobs (name, payload, run_at) values ('messaging.deliver-mail', '{"id":900,"attempts":0}', 0);
  `);

  const mail = await startMailServer();
  await site.startWorker(mail.env);
  while (!mail.received.some(({ subject }) => subject === '乙')) await sleep(50);
  expect(mail.received).toContainEqual(expect.objectContaining({ from: '甲 <news@example.com>' }));
  const confirmed = 'select address from mail_addresses where confirmed_at is not null';
  expect(records.prepare(confirmed).pluck().all()).toEqual(
    expect.arrayContaining(['wang@example.com', 'li@example.com']),
  );
  records.close();
}, 60_000);
