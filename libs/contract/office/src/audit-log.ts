import { call, forAdministrators } from '@tw/contract';
import { id, instant, page, paging } from '@tw/vocabulary';
import { z } from 'zod';

const auditEntry = z.object({
  id,
  at: instant,
  /** Null for the command line, and for what the server does by itself. */
  actor: z.object({ userId: id, name: z.string() }).nullable(),
  action: z.string(),
  detail: z.record(z.string(), z.unknown()),
});
export type AuditEntry = z.output<typeof auditEntry>;

export const listAuditEntries = call({
  ...forAdministrators,
  method: 'GET',
  path: '/workbench/backend/audit',
  summary: "What the brand's staff have done, newest first, and every action that the log names",
  input: z.object({
    ...paging,
    actorId: id.optional(),
    action: z.string().max(100).optional(),
    days: z.number().int().min(1).max(3650).optional(),
  }),
  output: page(auditEntry).extend({ actions: z.array(z.string()) }),
});
