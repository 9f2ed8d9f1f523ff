import { grouped } from '@tw/contract';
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

export function inboxLetter(entries: DigestEntry[], link: string, lines: string[]): Letter {
  const digest = digestOf(entries);
  const thread = entries.length === 1 ? entries[0]?.thread : undefined;
  return {
    ...digest,
    content: { channel: 'inbox', title: digest.title, body: lines.join('\n'), link, thread },
  };
}

/** A message for each entry, or one for a subscription that has brought many at once. */
function inboxLetters(entries: DigestEntry[]): Letter[] {
  return [...grouped(entries, ({ listPath }) => listPath)].flatMap(([listPath, group]) => {
    if (listPath === null || group.length <= maxSingleInboxMessages)
      return group.map((entry) => inboxLetter([entry], entry.path, [entry.facts, entry.why]));
    const titles = group.slice(0, maxSingleInboxMessages).map(({ title }) => title);
    return inboxLetter(group, listPath, [...titles, '……']);
  });
}

function robotLetters(
  address: RobotAddress,
  entries: DigestEntry[],
  brand: Brand,
  heading: string,
): Letter<OutwardContent>[] {
  const parts = splitForRobot(address.service, {
    // A robot that demands a keyword can be given the brand's name.
    title: `${brand.name}：${heading}`,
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

/** `heading` is a robot's; a mail takes its subject from the entries. */
export function outwardLetters(
  recipient: Recipient,
  entries: DigestEntry[],
  brand: Brand,
  heading = `${noticesIn(entries).length} 条新公告`,
): Letter<OutwardContent>[] {
  const { channel, address, secret, unsubscribeToken } = recipient;
  if (channel !== 'mail')
    return robotLetters(
      { service: channel, url: address, secret: secret ?? undefined },
      entries,
      brand,
      heading,
    );
  const digest = digestOf(entries);
  const mail = mailOf(digest, brand, unsubscribeToken);
  const from = { name: brand.name, origin: brand.origin };
  return [{ ...digest, content: { channel, to: address, from, ...mail } }];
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
