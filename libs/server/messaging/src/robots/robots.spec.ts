import fc from 'fast-check';
import { startRobotServer, type RobotFailure } from '../testing/robot-server';
import { createRobots, describeRobot, splitForRobot } from '.';

const services = ['wecom', 'dingtalk', 'feishu'] as const;
const clock = { now: () => 1_599_360_473_000 };
const hello = { title: '新公告', entries: [{ text: '青禾路改造工程', url: 'http://site.test/1' }] };

async function start(failure?: RobotFailure) {
  const server = await startRobotServer({ failure: () => failure });
  return { server, robots: createRobots({ env: server.env, clock }) };
}

it('signs as DingTalk and Feishu each prescribe', async () => {
  const { server, robots } = await start();
  const feishu = server.addRobot('feishu', 'demo');
  await robots.post(server.addRobot('dingtalk', 'demo').address, hello);
  await robots.post(feishu.address, hello);

  expect(new URL(server.requests[0]).searchParams.get('sign')).toBe(
    'eblRZvilBzXa6Ce18IeBM4pMy1rYNWKicaCg6VMwQe0=',
  );
  expect(JSON.parse(feishu.posts[0])).toMatchObject({
    timestamp: '1599360473',
    sign: 'l1N0gAcBjdwBvGm1xMjOF0XSyaLRpR7tuO5dHfhAYc8=',
  });
});

describe.each(services)('%s', (service) => {
  const digest = (texts: string[]) => ({
    title: '今日汇总',
    entries: texts.map((text, n) => ({ text, url: `http://site.test/${n}/`, detail: text })),
  });

  it('does not count an oversized message as sent, though the answer is HTTP 200', async () => {
    const { server, robots } = await start();
    const verdict = await robots.post(
      server.addRobot(service).address,
      digest(Array(100).fill('路'.repeat(100))),
    );
    expect(verdict.status).toBe('stop');
  });

  it('accepts every part of a split digest, with each entry once and in order', async () => {
    const { server, robots } = await start();
    const text = fc.string({ unit: fc.constantFrom(...'路𠮷a"<'), maxLength: 400, size: 'max' });
    const texts = fc.array(text, { maxLength: 40, size: 'max' });
    await fc.assert(
      fc.asyncProperty(texts, async (written) => {
        const { address, posts } = server.addRobot(service, 'secret');
        for (const part of splitForRobot(service, digest(written)))
          expect(await robots.post(address, part)).toEqual({ status: 'sent' });
        const links = [...posts.join().matchAll(/site\.test\/(\d+)\//g)].map(([, n]) => Number(n));
        expect(links).toEqual(written.map((_, n) => n));
      }),
      { seed: 1, numRuns: 8 },
    );
  });

  it('keeps mentions and markup as text', async () => {
    const { server, robots } = await start();
    const { address, posts } = server.addRobot(service);
    const text = '<@all> <at user_id="all"> @all\n![图](x) **急**';
    await robots.post(address, { title: text, entries: [{ text, detail: text }] });
    expect(posts[0]).toContain('＜＠all＞');
    expect(posts[0]).not.toMatch(/[<@(]|\*急/);
  });

  it.each(['busy', 'unavailable', 'hangUp', 'notJson'] as const)(
    'retries after %s',
    async (how) => {
      const { server, robots } = await start(how);
      expect((await robots.post(server.addRobot(service).address, hello)).status).toBe('retry');
    },
  );
});

it('stops at a wrong secret, and names the cause', async () => {
  const { server, robots } = await start();
  const { address } = server.addRobot('feishu', 'right');
  expect(await robots.post({ ...address, secret: 'wrong' }, hello)).toEqual({
    status: 'stop',
    reason: '签名校验未通过，请检查签名密钥（19021）',
  });
});

it('follows no redirect', async () => {
  const elsewhere = await startRobotServer();
  const { server, robots } = await start({ redirectTo: elsewhere.addRobot('wecom').address.url });
  expect((await robots.post(server.addRobot('wecom').address, hello)).status).toBe('stop');
  expect(elsewhere.requests).toEqual([]);
});

it('posts only to a robot’s own path on the allowed host', async () => {
  const elsewhere = await startRobotServer();
  const { server, robots } = await start();
  const allowed = server.env.WECOM_ROBOT_ORIGIN;
  const foreign = elsewhere.addRobot('wecom').address.url;
  const urls = [
    foreign,
    foreign.replace('http://', `${allowed}@`),
    `${allowed}/cgi-bin/gettoken?key=1`,
    `${allowed}/cgi-bin/webhook/send?key=`,
    server.addRobot('feishu').address.url,
  ];
  for (const url of urls)
    expect((await robots.post({ service: 'wecom', url }, hello)).status).toBe('stop');
  expect([...server.requests, ...elsewhere.requests]).toEqual([]);
});

it('allows no local address unless the operator sets one', async () => {
  const { address } = (await startRobotServer()).addRobot('dingtalk');
  expect(createRobots({ env: {}, clock }).check(address)).toMatch(/^钉钉机器人的地址应以 https:/);
});

it('describes a robot without its key', async () => {
  const { address } = (await startRobotServer()).addRobot('wecom');
  expect(describeRobot(address)).toBe(`企业微信机器人 …${address.url.slice(-4)}`);
});
