import { startListSite } from '../testing/local-site';
import { isReachable } from './address-guard';
import { createPoliteClient } from './polite-client';

describe('the address check, which connects to nothing', () => {
  it.each(
    `127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.7.7 100.64.0.1 224.0.0.1
    255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a00:1
    ::7f00:1 64:ff9b::a00:1 2002:a00:1:: 2001::1`.split(/\s+/),
  )('refuses %s', (address) => expect(isReachable(address, [], [])).toBe(false));

  it.each(['1.2.3.4', '172.32.0.1', '::ffff:1.2.3.4', '240e::1'])('allows %s', (address) =>
    expect(isReachable(address, [], [])).toBe(true),
  );

  it("refuses the machine's own public address", () =>
    expect(isReachable('1.2.3.4', [], ['::1', '1.2.3.4'])).toBe(false));

  it('allows what the setting names, and no more', () => {
    const allowed = ['10.8.0.0/16', '192.168.1.5', 'fd00::/8'];
    const asked = ['10.8.3.4', '::ffff:192.168.1.5', 'fd00::7', '10.9.0.1', '192.168.1.6', '::1'];
    expect(asked.filter((address) => isReachable(address, allowed, []))).toEqual(asked.slice(0, 3));
  });
});

describe('a guarded client', () => {
  const clientWith = (allowedNetworks: string[]) =>
    createPoliteClient({ delayMs: 0, allowedNetworks, wait: async () => {}, now: Date.now });

  it.each(['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])(
    'sends nothing to a local site named as %s',
    async (host) => {
      const site = await startListSite(1);
      const url = `${site.address.replace('127.0.0.1', host)}/gkzb/`;
      await expect(clientWith([]).page(url)).rejects.toMatchObject({ cause: 'private' });
      expect(site.requests).toEqual([]);
    },
  );

  it.each(['127.0.0.1', 'localhost'])('reaches %s once loopback is allowed', async (host) => {
    const site = await startListSite(1);
    const url = `${site.address.replace('127.0.0.1', host)}/gkzb/`;
    expect(await clientWith(['loopback']).page(url)).toContain('青川县');
  });

  it('follows no redirect to another local site', async () => {
    const [site, other] = [await startListSite(1), await startListSite(1)];
    site.override = () => ({ status: 302, headers: { location: `${other.address}/gkzb/` } });
    await expect(clientWith(['loopback']).page(site.address)).rejects.toThrow('another site');
    expect(other.requests).toEqual([]);
  });
});
