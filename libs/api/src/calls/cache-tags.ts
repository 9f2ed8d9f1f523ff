/** What a query may provide and a mutation may make stale. Features meet here, so the list is one. */
export const cacheTags = [
  /** Every query that needs a session provides it, since its answer may depend on the level. */
  'SignedIn',
  /** The signed-in user with their level, rights and company. */
  'Viewer',
  'Account',
  'Company',
  'SubAccounts',
  'Terms',
  'Inbox',
  'Deliveries',
  'Membership',
  'Quotas',
  'Orders',
  /** Lists of notices, and single notices by id. */
  'Notices',
  /** Stars, read marks, mutes and browsing history. */
  'Marks',
  'RecentSearches',
  'Subscriptions',
  'Matches',
  'Channels',
  'Exports',
  'ApiKeys',
  'Reports',
  'BidCards',
  'Triage',
  'ServiceRequests',
  'PublishedTenders',
  'Brand',
  'Dictionaries',
  /** What staff manage, told apart by id: `{ type: 'Office', id: 'members' }`. */
  'Office',
] as const;

type TagType = (typeof cacheTags)[number];

export type Tag = TagType | { type: TagType; id: string | number };
