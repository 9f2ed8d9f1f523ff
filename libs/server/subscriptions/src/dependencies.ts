import type { UpToSearch } from '@tw/server-search';
import type { MessagesRepository } from './messages/messages.repository';
import type { PushesRepository } from './push/pushes.repository';
import type { RecipientsRepository } from './recipients/recipients.repository';
import type { SubscriptionsRepository } from './subscriptions/subscriptions.repository';

/** What every service of this lib is built from. */
export interface Dependencies extends UpToSearch {
  stored: {
    subscriptions: SubscriptionsRepository;
    recipients: RecipientsRepository;
    pushes: PushesRepository;
    messages: MessagesRepository;
  };
}
