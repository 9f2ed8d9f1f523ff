import { id, instant } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';
import { oneTimeTicket } from './fields';

const hopTarget = z.string().min(1, '缺少目标地址').max(2000, '目标地址过长');

/** What the browser encrypts. */
export const hopPayload = z.object({
  url: hopTarget,
  userId: id,
  timestamp: instant,
  ticket: oneTimeTicket,
});

export const beginHop = call({
  method: 'POST',
  path: '/workbench/api/hop/tickets',
  summary: "A single-use ticket for an allowed target, and the brand's public key",
  access: 'member',
  input: z.object({ url: hopTarget }),
  output: z.object({ payload: hopPayload, publicKey: z.string() }),
});

export const completeHop = call({
  method: 'POST',
  path: '/workbench/api/hop',
  summary: 'Opens an encrypted hop, once, and says who is going where',
  access: 'public',
  input: z.object({
    /** The AES key and IV in hex, under RSA-OAEP with SHA-256, in base64. */
    key: z.string().max(1000),
    /** The payload as JSON, under AES-256-CBC, in base64. */
    body: z.string().max(10_000),
  }),
  output: z.object({ url: z.string(), userId: id }),
});
