import { call, forDataEditors } from '@tw/contract';
import { id, instant, page, paging, statedReason as reason } from '@tw/vocabulary';
import { z } from 'zod';

const detail = z.string().trim().max(100, '不能超过 100 个字').default('');

export const eraseContact = call({
  ...forDataEditors,
  method: 'POST',
  path: '/workbench/backend/contact-erasures',
  summary: "Takes a person's details out of every stored notice, and out of later ones",
  audit: 'contact.erase',
  input: z.object({ person: detail, phone: detail, email: detail, reason }),
});

export const contactErasure = z.object({
  id,
  person: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  reason: z.string(),
  at: instant,
  /** How many stored records have held the details so far. */
  records: z.number().int(),
  /** The share of the stored records that has been gone through. */
  progress: z.number(),
  finishedAt: instant.nullable(),
});
export type ContactErasure = z.output<typeof contactErasure>;

export const listContactErasures = call({
  ...forDataEditors,
  method: 'GET',
  path: '/workbench/backend/contact-erasures',
  summary: 'The people whose details are kept out, newest first',
  input: z.object(paging),
  output: page(contactErasure),
});

export const liftContactErasure = call({
  ...forDataEditors,
  method: 'DELETE',
  path: '/workbench/backend/contact-erasures/{id}',
  summary: "Lets a person's details into later notices; what was erased stays erased",
  audit: 'contact.lift-erasure',
  input: z.object({ id }),
});
