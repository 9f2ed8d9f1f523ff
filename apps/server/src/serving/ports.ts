import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { codeOf, messageOf, OperatorError } from '@tw/server-platform';

const graceMs = 10_000;

const advice: Record<string, (host: string, port: number) => string> = {
  EADDRINUSE: (_host, port) =>
    `Port ${port} is in use: stop what holds it, or set PORT (each brand takes one port, from PORT upward).`,
  EACCES: (_host, port) =>
    `Port ${port} needs rights that this user lacks: set PORT to 1024 or above.`,
  EADDRNOTAVAIL: (host) => `${host} is not an address of this machine: set HOST to one that is.`,
  ENOTFOUND: (host) => `${host} is not an address of this machine: set HOST to one that is.`,
};

export async function listen(host: string, port: number, listener: RequestListener) {
  const server = createServer({ keepAliveTimeout: 72_000 }, listener).listen(port, host);
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    throw new OperatorError(
      advice[codeOf(error) ?? '']?.(host, port) ??
        `Cannot listen on ${host}:${port} (${messageOf(error)}).`,
      { cause: error },
    );
  }
}

/** Takes no new request, and gives those under way a while to end. */
export async function closeGracefully(server: Server) {
  const closed = once(server.close(), 'close');
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const cutOff = setTimeout(() => server.closeAllConnections(), graceMs);
  await closed;
  clearInterval(sweep);
  clearTimeout(cutOff);
}
