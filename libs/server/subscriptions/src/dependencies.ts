import type { Identity } from '@tw/server-identity';
import type { Membership } from '@tw/server-membership';
import type { Messaging } from '@tw/server-messaging';
import type { Notices } from '@tw/server-notices';
import type { Platform } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import type { MessagesRepository } from './messages/messages.repository';
import type { PushesRepository } from './push/pushes.repository';
import type { RecipientsRepository } from './recipients/recipients.repository';
import type { SubscriptionsRepository } from './subscriptions/subscriptions.repository';

export interface LowerLibs {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
  membership: Membership;
  notices: Notices;
  search: Search;
}

/** What every service of this lib is built from. */
export interface Dependencies extends LowerLibs {
  stored: {
    subscriptions: SubscriptionsRepository;
    recipients: RecipientsRepository;
    pushes: PushesRepository;
    messages: MessagesRepository;
  };
}
