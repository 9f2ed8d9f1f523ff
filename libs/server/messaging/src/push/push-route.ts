import type { Sender } from '../mail/mail-channel';
import type { OutwardContent } from '../outbox/message';

export interface BulletinEntry {
  title: string;
  /** A page of the workbench. */
  path: string;
  facts: string;
  why: string;
}

/** A list of news, which each channel puts in its own form. */
export interface Bulletin {
  from: Sender;
  /** What sends it, such as 订阅推送. */
  section: string;
  /** A few words, to stand above the entries in a chat. */
  heading: string;
  /** Stands alone in a list of mail. */
  subject: string;
  entries: BulletinEntry[];
  unsubscribeUrl?: string;
}

export interface PushTarget {
  /** Whatever the channel reaches its reader by: a mailbox, a webhook, a user's id. */
  address: string;
  secret?: string | null;
}

/** The server's side of one of the contract's `pushChannels`. */
export interface PushRoute {
  /** Why the address cannot be used, or null. */
  check(address: string): string | null;
  /** The form in which an address is stored and compared. */
  normalise(address: string): string;
  /** What its owner may see of a stored address. */
  show(address: string): string;
  /** Nothing is sent until the reader has agreed. */
  needsConsent: boolean;
  /** The most that one reader is sent in a minute. */
  noticesPerMinute: number;
  /** Messages that hold the entries in order, `held` of them each. */
  compose(target: PushTarget, bulletin: Bulletin): { content: OutwardContent; held: number }[];
}
