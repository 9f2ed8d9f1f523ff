import { describeValue, requestInvoice } from '@tw/contract';

type Request = Record<string, unknown>;

/** What the member has changed in a request for an invoice, in the words of its form. */
export const correctionsOf = (was: Request, is: Request) =>
  Object.entries(requestInvoice.edit.labels ?? {})
    .filter(([field]) => was[field] !== is[field])
    .map(([field, label]) => `${label}改为“${describeValue(field, is[field])}”`);
