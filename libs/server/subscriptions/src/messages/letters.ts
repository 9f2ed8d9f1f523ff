import { showUnsubscribePage } from '@tw/contract-subscriptions';
import type { Message, Messaging, OutwardContent } from '@tw/server-messaging';
import type { Brand } from '@tw/server-platform';
import { grouped } from '@tw/vocabulary';
import type { Recipient } from '../recipients/recipients.repository';
import { digestOf, noticesIn, type Digest, type DigestEntry } from './digest';

type InboxContent = Omit<Message<'inbox'>, 'key' | 'topic' | 'userId'>;

/** One message, in the form that its channel takes, with the entries that it holds. */
export interface Letter<C = InboxContent | OutwardContent> extends Digest {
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

export function outwardLetters(
  { push }: Messaging,
  recipient: Recipient,
  entries: DigestEntry[],
  brand: Brand,
  heading = `${noticesIn(entries).length} 条新公告`,
): Letter<OutwardContent>[] {
  const parts = push[recipient.channel].compose(recipient, {
    from: brand,
    section: '订阅推送',
    heading,
    subject: digestOf(entries).title,
    entries,
    unsubscribeUrl:
      brand.origin + showUnsubscribePage.path.replace('{token}', recipient.unsubscribeToken),
  });
  const left = [...entries];
  return parts.map(({ content, held }) => ({ ...digestOf(left.splice(0, held)), content }));
}

/** Without a recipient, the letters are for the inbox. */
export function lettersFor(
  messaging: Messaging,
  recipient: Recipient | undefined,
  entries: DigestEntry[],
  brand: Brand,
): Letter[] {
  if (entries.length === 0) return [];
  return recipient ? outwardLetters(messaging, recipient, entries, brand) : inboxLetters(entries);
}
