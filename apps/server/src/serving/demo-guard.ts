import { Refusal } from '@tw/server-platform';
import type { FastifyRequest } from 'fastify';

const forwardingHeaders = [
  'forwarded',
  'via',
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-real-ip',
];

export const isLoopback = (host: string) =>
  /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

/** The demo lets anyone in as staff, so it answers only a browser on this machine. */
export async function refuseOutsiders({ headers, hostname }: FastifyRequest) {
  if (forwardingHeaders.some((header) => header in headers) || !isLoopback(hostname)) {
    throw new Refusal('forbidden', '演示模式仅限本机直接访问');
  }
}
