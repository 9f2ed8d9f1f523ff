import { splitForRobot, type Message, type RobotAddress } from '@tw/server-messaging';
import type { Brand } from '@tw/server-platform';
import type { Recipient } from '../recipients/recipients.repository';
import { digestOf, noticesIn, type Digest, type DigestEntry } from './digest';
import { linkTo, mailOf } from './mail';

type Content<M = Message> = M extends Message ? Omit<M, 'key' | 'topic' | 'userId'> : never;
export type OutwardContent = Extract<Content, { channel: 'mail' | 'robot' }>;

/** One message, in the form that its channel takes, with the entries that it holds. */
export interface Letter<C = Exclude<Content, { channel: 'sms' }>> extends Digest {
  content: C;
}

const maxSingleInboxMessages = 5;

function inboxLetter(entries: DigestEntry[], link: string, lines: string[]): Letter {
  const digest = digestOf(entries);
  const thread = entries.length === 1 ? entries[0]?.thread : undefined;
  return {
    ...digest,
    content: { channel: 'inbox', title: digest.title, body: lines.join('\n'), link, thread },
  };
}

/** A message for each entry, or one for a subscription that has brought many at once. */
function inboxLetters(entries: DigestEntry[]): Letter[] {
  return [...new Set(entries.map(({ listPath }) => listPath))].flatMap((listPath) => {
    const group = entries.filter((entry) => entry.listPath === listPath);
    if (listPath === null || group.length <= maxSingleInboxMessages)
      return group.map((entry) => inboxLetter([entry], entry.path, [entry.facts, entry.why]));
    const titles = group.slice(0, maxSingleInboxMessages).map(({ title }) => title);
    return inboxLetter(group, listPath, [...titles, '……']);
  });
}

function robotLetters(
  address: RobotAddress,
  { entries }: Digest,
  brand: Brand,
): Letter<OutwardContent>[] {
  const count = noticesIn(entries).length;
  const parts = splitForRobot(address.service, {
    // A robot that demands a keyword can be given the brand's name.
    title: `${brand.name}：${count > 0 ? `${count} 条新公告` : '测试消息'}`,
    entries: entries.map(({ title, path, facts, why }) => ({
      text: title,
      url: linkTo(brand, path),
      detail: [facts, why].filter(Boolean).join(' · '),
    })),
  });
  const left = [...entries];
  return parts.map((message) => ({
    ...digestOf(left.splice(0, message.entries.length)),
    content: { channel: 'robot', address, message },
  }));
}

export function outwardLetters(
  recipient: Recipient,
  entries: DigestEntry[],
  brand: Brand,
): Letter<OutwardContent>[] {
  const { channel, address, secret, unsubscribeToken } = recipient;
  const digest = digestOf(entries);
  if (channel !== 'mail')
    return robotLetters(
      { service: channel, url: address, secret: secret ?? undefined },
      digest,
      brand,
    );
  const mail = mailOf(digest, brand, unsubscribeToken);
  return [{ ...digest, content: { channel, to: address, fromName: brand.name, ...mail } }];
}

/** Without a recipient, the letters are for the inbox. */
export function lettersFor(
  recipient: Recipient | undefined,
  entries: DigestEntry[],
  brand: Brand,
): Letter[] {
  if (entries.length === 0) return [];
  return recipient ? outwardLetters(recipient, entries, brand) : inboxLetters(entries);
}
