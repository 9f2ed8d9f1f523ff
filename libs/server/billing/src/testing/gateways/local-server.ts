import { generateKeyPairSync, sign, verify, type KeyPairKeyObjectResult } from 'node:crypto';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
}

/** A callback, ready to be posted. */
export interface Notice {
  url: string;
  headers: Record<string, string>;
  body: string;
}

/** A gateway's own record of an order. */
export interface Trade {
  amountFen: number;
  notifyUrl: string;
  expiresAt: string;
  state: 'open' | 'closed' | 'paid';
  paidAt?: number;
}

export interface LocalGatewayOptions {
  /** Where the merchant's key files are written. */
  folder: string;
  /** The time of payments and refunds. Signatures always carry the real time. */
  now?: () => number;
}

export const shanghaiText = (instant: number) =>
  new Date(instant + 8 * 3_600_000).toISOString().slice(0, 19).replace('T', ' ');

export const yuanText = (fen: number) => (fen / 100).toFixed(2);

/** Made on first use, since most tests that load this file never sign anything. */
function newKeys() {
  let made: KeyPairKeyObjectResult | undefined;
  const pair = () => (made ??= generateKeyPairSync('rsa', { modulusLength: 2048 }));
  return {
    privatePem: () => String(pair().privateKey.export({ type: 'pkcs8', format: 'pem' })),
    publicPem: () => String(pair().publicKey.export({ type: 'spki', format: 'pem' })),
    sign: (message: string | Buffer) =>
      sign('sha256', Buffer.from(message), pair().privateKey).toString('base64'),
    signed: (message: string, signature = '') =>
      verify('sha256', Buffer.from(message), pair().publicKey, Buffer.from(signature, 'base64')),
  };
}

export const keys = { merchant: newKeys(), gateway: newKeys(), stranger: newKeys() };

export async function writeKeyFile(folder: string, name: string, content: string) {
  await writeFile(join(folder, name), content);
  return join(folder, name);
}

export async function listen(
  answer: (request: IncomingMessage, body: string) => Answer | Promise<Answer>,
) {
  /** `down` drops a request unread; `losesReplies` acts on it and drops the answer. */
  const faults = { down: false, losesReplies: false, signsBadly: false };
  const server = createServer(async (request, response) => {
    if (faults.down) return void response.destroy();
    const { status = 200, headers, body } = await answer(request, await text(request));
    if (faults.losesReplies && request.method === 'POST') return void response.destroy();
    response.writeHead(status, { ...headers, connection: 'close' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    faults,
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: async () => server.close().closeAllConnections(),
  };
}

export const postNotice = ({ url, headers, body }: Notice) =>
  fetch(url, { method: 'POST', headers, body });
