import { minuteMs } from '@tw/vocabulary';
import { startMessaging, startRobotServer } from '../testing';
import type { RobotFailure } from '../testing/robot-server';

async function start(service, failures: RobotFailure[] = []) {
  const robots = await startRobotServer({ failure: () => failures.shift() });
  const t = await startMessaging({ env: robots.env });
  const [robot, other] = [robots.addRobot(service), robots.addRobot(service)];
  let sent = 0;
  async function send(count: number, { address } = robot) {
    for (const end = sent + count; sent < end; sent++) {
      const message = { title: `第${sent}条`, entries: [] };
      const about = { key: `${sent}`, topic: 'test', userId: 1 + (sent % 2) };
      await t.messaging.send({ ...about, channel: 'robot', address, message });
    }
  }
  async function after(ms: number) {
    t.clock.advance(ms);
    await t.runJobs();
    return robot.posts.length;
  }
  return { ...t, robots, robot, other, send, after };
}

it.each([
  ['wecom', minuteMs, [18, 18, 36, 40]],
  ['dingtalk', minuteMs, [18, 18, 36, 40]],
  ['feishu', 1000, [4, 4, 8, 12]],
])("keeps %s's pace across members, in order", async (service, windowMs, counts) => {
  const { send, after, robot, other } = await start(service);
  await send(40);
  await send(1, other);
  expect([
    await after(0),
    await after(windowMs - 1),
    await after(1),
    await after(windowMs),
  ]).toEqual(counts);
  expect(robot.posts.map((post) => Number(/第(\d+)条/.exec(post)?.[1]))).toEqual(
    robot.posts.map((_, at) => at),
  );
  expect(other.posts).toHaveLength(1);
});

it.each([
  ['wecom', 200, { errcode: 45009 }, 1],
  ['dingtalk', 200, { errcode: 410100 }, 10],
  ['dingtalk', 200, { errcode: 660026 }, 10],
  ['dingtalk', 200, { errcode: 130101 }, 10],
  ['feishu', 200, { code: 11232 }, 1],
  ['feishu', 400, { code: 9499, msg: 'too many request' }, 1],
  ['feishu', 429, {}, 1],
])(
  'leaves %s alone after HTTP %d %j, and then sends all',
  async (service, status, answer, minutes) => {
    const { send, after, robots } = await start(service, [{ status, answer }]);
    await send(3);
    expect([await after(0), await after(minutes * minuteMs - 1)]).toEqual([0, 0]);
    expect(robots.requests).toHaveLength(1);
    expect(await after(1)).toBe(3);
  },
);

it("takes Feishu's other 9499 as final", async () => {
  const answer = { code: 9499, msg: 'Bad Request' };
  const { send, after, messaging } = await start('feishu', [{ status: 400, answer }]);
  await send(1);
  await after(0);
  expect(await messaging.deliveries(['0'])).toMatchObject([{ status: 'failed' }]);
});
