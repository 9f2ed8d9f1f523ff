import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  getCaptcha,
  getUserInfo,
  listMemberLevels,
  orderMemberLevel,
  passwordSignIn,
  searchNotices,
  type Call,
  type OutputOf,
  type Reply,
} from '@tw/contract';
import { cleanUpLater } from '@tw/server-platform/testing';
import { install } from './testing';

const cluster = process.env.TEST_OPENSEARCH_URL;
const [username, password] = ['13700000001', 'lantern-Harbour-42'];
const road = (name: string) => ({ title: `${name}路改造工程招标公告` });

/** The way to the cluster, which the test can cut and restore. */
async function startRelay(target: URL) {
  const sockets = new Set<Socket>();
  let isUp = true;
  const relay = createServer((near) => {
    if (!isUp) return near.destroy();
    const far = connect(Number(target.port), target.hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => near.destroy()));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  function setUp(up: boolean) {
    isUp = up;
    for (const socket of sockets) socket.destroy();
  }
  cleanUpLater(async () => {
    setUp(false);
    relay.close();
  });
  return { url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`, setUp };
}

(cluster ? it : it.skip)(
  'with OpenSearch down, says so in search, signs in, takes payment, and then catches up by itself',
  async () => {
    const relay = await startRelay(new URL(cluster!));
    const name = `outage-${Date.now()}`;
    cleanUpLater(() => fetch(`${cluster}/${name}.*`, { method: 'DELETE' }));
    const site = await install({ OPENSEARCH_URL: relay.url, OPENSEARCH_INDEX: name });
    await site.serve('--demo', await site.jsonLines([road('青禾')]));
    await site.json('user', 'add', username, '--brand', 'tender', '--password', password);

    let token = '';
    async function send<C extends Call>({ method, path }: C, body?: object) {
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      const reply = await fetch(site.origin() + path, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      return (await reply.json()) as Reply<OutputOf<C>>;
    }
    const search = () => send(searchNotices, { keywords: ['路改造'] });

    relay.setUp(false);
    const { uuid, demoAnswer: code } = (await send(getCaptcha)).data;
    ({ token } = (await send(passwordSignIn, { username, password, uuid, code })).data);
    const level = (await send(listMemberLevels)).data.sysMemberlevelList[3]!;
    await send(orderMemberLevel, { upgradeId: level.id, payType: 'mock' });
    expect((await send(getUserInfo)).data).toMatchObject({ level: { name: level.mlevelname } });
    expect(await search()).toMatchObject({
      code: '503',
      message: '搜索服务暂时不可用，请稍后再试',
    });
    expect(await site.run(['import', await site.jsonLines([road('白鹭')])])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining(
        'stored but not yet searchable: OpenSearch cannot be reached',
      ),
    });

    relay.setUp(true);
    const total = async () => (await search()).data?.total;
    for (let tries = 0; tries < 400 && (await total()) !== 2; tries++) await sleep(250);
    expect(await total()).toBe(2);
  },
  240_000,
);
