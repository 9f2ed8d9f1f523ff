import type { MailContent } from '../mail/mail-channel';
import type { RobotAddress, RobotMessage } from '../robots';
import type { SmsContent } from '../sms/sms-channel';

export interface InboxContent {
  title: string;
  body: string;
  /** A path inside the workbench, such as `/myOrder/index`. */
  link?: string | null;
  /** A message takes the place of the member's earlier one of the same thread. */
  thread?: string;
}

interface Contents {
  inbox: InboxContent;
  mail: MailContent;
  sms: SmsContent;
  robot: { address: RobotAddress; message: RobotMessage };
}

export type ChannelName = keyof Contents;
export type ContentOf<Name extends ChannelName> = Contents[Name];

export type Message<Names extends ChannelName = ChannelName> = {
  [Name in Names]: {
    /** A second message with the same key is dropped. */
    key: string;
    /** What it is about, for the delivery log: `subscription-digest`, `order-paid`. */
    topic: string;
    userId: Name extends 'inbox' | 'mail' ? number : number | null;
    channel: Name;
  } & Contents[Name];
}[Names];

export type OutwardName = Exclude<ChannelName, 'inbox'>;

/** A message that leaves the site, short of its key, topic and user. */
export type OutwardContent = {
  [Name in OutwardName]: { channel: Name } & Contents[Name];
}[OutwardName];

export type DeliveryStatus = 'waiting' | 'sent' | 'failed';

export interface Delivery {
  key: string;
  topic: string;
  channel: ChannelName;
  recipient: string;
  status: DeliveryStatus;
  attempts: number;
  createdAt: number;
  sentAt: number | null;
  error: string | null;
}
