import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import { problem } from '../problems';
import { CollectorStop } from './collector';

type Address = ReturnType<typeof ipaddr.process>;

function isWithin(address: Address, network: string) {
  if (network === 'loopback') return address.range() === 'loopback';
  const [base, bits] = network.includes('/')
    ? ipaddr.parseCIDR(network)
    : [ipaddr.process(network), address.kind() === 'ipv4' ? 32 : 128];
  return base.kind() === address.kind() && address.match(base, bits);
}

const ownAddresses = () =>
  Object.values(networkInterfaces()).flatMap((each = []) => each.map(({ address }) => address));

/** Whether an IP address is another machine's on the public internet, or in a network that the operator allows. */
export function isReachable(written: string, allowed: string[], own = ownAddresses()) {
  const address = ipaddr.process(written);
  // IPv6 outside 2000::/3 is unassigned, or is one more way to write an IPv4 address.
  const isPublic =
    address.range() === 'unicast' && (address.kind() === 'ipv4' || isWithin(address, '2000::/3'));
  return (
    allowed.some((network) => isWithin(address, network)) ||
    (isPublic && !own.some((each) => isWithin(address, each)))
  );
}

const refusal = (host: string) => new CollectorStop('private', problem('ownNetwork', { host }));

/**
 * Connects only to reachable addresses. The check is made on the very address that the socket is given,
 * so no redirect, link or change of DNS gets round it.
 */
async function guardedAgent(allowed: string[]) {
  const { Agent, buildConnector } = await import('undici');
  const checkedLookup: LookupFunction = (host, options, done) =>
    lookup(host, options, (error, found, family) => {
      if (error) return done(error, '');
      const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
      return addresses.every((address) => isReachable(address, allowed))
        ? done(null, found, family)
        : done(refusal(host), '');
    });
  const connect = buildConnector({ lookup: checkedLookup });
  return new Agent({
    // A socket looks up names only.
    connect: (target, done) =>
      isIP(target.hostname) && !isReachable(target.hostname, allowed)
        ? done(refusal(target.hostname), null)
        : connect(target, done),
  });
}

export function guardedFetch(allowed: string[]) {
  let agent: ReturnType<typeof guardedAgent> | undefined;
  return async (url: string, init: RequestInit) => {
    const undici = await import('undici');
    const dispatcher = await (agent ??= guardedAgent(allowed));
    // Node's own fetch is undici of another version, which need not fit this agent.
    const fetch = undici.fetch as unknown as (url: string, init: object) => Promise<Response>;
    return fetch(url, { ...init, dispatcher });
  };
}
