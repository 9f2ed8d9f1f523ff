import { defineEvent } from '@tw/server-platform';

export const accountCreated = defineEvent<{ userId: number; brand: string }>('accountCreated');

/** Each lib erases what it holds about the user. */
export const accountClosed = defineEvent<{ userId: number; brand: string }>('accountClosed');

/** The company's name was entered, changed or removed. */
export const companyRenamed = defineEvent<{ accountId: number; formerName: string | null }>(
  'companyRenamed',
);
