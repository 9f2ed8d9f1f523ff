import { endpoint } from '@tw/api';
import { countUnreadInbox } from '@tw/contract';

const { useQuery } = endpoint(countUnreadInbox).query({ provides: ['Inbox'], quiet: true });

/** Undefined until it is known. The poll also tells an idle window that its session has ended. */
export const useUnread = () => useQuery(undefined, { pollingInterval: 30_000 }).data?.unread;
