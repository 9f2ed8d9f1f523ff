import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { cleanUpLater } from '@tw/server-platform/testing';
import type { RobotAddress, RobotService } from '../robots';

const hmac = (key: string, data: string) => createHmac('sha256', key).update(data).digest('base64');

const dialects = {
  wecom: { path: '/cgi-bin/webhook/send?key=', field: 'errcode', busy: 45009, tooLong: 40058 },
  dingtalk: { path: '/robot/send?access_token=', field: 'errcode', busy: -1, tooLong: 460101 },
  feishu: { path: '/open-apis/bot/v2/hook/', field: 'code', busy: 11232, tooLong: 9499 },
};

export type RobotFailure =
  | 'busy'
  | 'unavailable'
  | 'hangUp'
  | 'notJson'
  | { redirectTo: string }
  | { status: number; answer: object };

export interface RobotServerOptions {
  /** Decides for each valid post whether it fails, and how. */
  failure?: () => RobotFailure | undefined;
  /** Awaited after a post is accepted and before it is answered. */
  beforeAnswer?: () => Promise<unknown> | undefined;
}

function refusalOf({ service, secret }: RobotAddress, query: URLSearchParams, raw: string) {
  const body = JSON.parse(raw);
  const tooLong =
    service === 'wecom'
      ? Buffer.byteLength(body.markdown.content) > 4096
      : Buffer.byteLength(raw) > 20_000;
  if (tooLong) return dialects[service].tooLong;
  if (!secret || service === 'wecom') return 0;
  if (service === 'feishu')
    return body.sign === hmac(`${body.timestamp}\n${secret}`, '') ? 0 : 19021;
  return query.get('sign') === hmac(secret, `${query.get('timestamp')}\n${secret}`) ? 0 : 310000;
}

function fail(failure: Exclude<RobotFailure, 'busy'>, response: ServerResponse) {
  if (failure === 'hangUp') response.destroy();
  else if (failure === 'unavailable') response.writeHead(503).end();
  else if (failure === 'notJson') response.end('<html>请稍后再试</html>');
  else if ('answer' in failure)
    response.writeHead(failure.status).end(JSON.stringify(failure.answer));
  else response.writeHead(307, { location: failure.redirectTo }).end();
}

/** Speaks for all three services: it checks keys, signatures and sizes, and refuses with HTTP 200. */
export async function startRobotServer({ failure, beforeAnswer }: RobotServerOptions = {}) {
  const robots: { address: RobotAddress; posts: string[] }[] = [];
  const requests: string[] = [];

  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? '', origin);
    const raw = await text(request).catch(() => null);
    if (raw === null) return;
    requests.push(url.href);
    const robot = robots.find(({ address }) => url.href.startsWith(address.url));
    if (!robot) return void response.end(JSON.stringify({ errcode: 93000 }));

    const { field, busy } = dialects[robot.address.service];
    const answer = (code: number) => void response.end(JSON.stringify({ [field]: code }));
    const refusal = refusalOf(robot.address, url.searchParams, raw);
    if (refusal) return answer(refusal);
    const failed = failure?.();
    if (failed) return failed === 'busy' ? answer(busy) : fail(failed, response);
    robot.posts.push(raw);
    await beforeAnswer?.();
    answer(0);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  cleanUpLater(async () => server.close().closeAllConnections());

  return {
    /** Settings that allow this server, and no other host. */
    env: { WECOM_ROBOT_ORIGIN: origin, DINGTALK_ROBOT_ORIGIN: origin, FEISHU_ROBOT_ORIGIN: origin },
    requests,
    /** `posts` fills with the bodies that the robot accepts. */
    addRobot(service: RobotService, secret?: string) {
      const url = `${origin}${dialects[service].path}${randomUUID()}`;
      const robot = { address: { service, url, secret }, posts: [] as string[] };
      robots.push(robot);
      return robot;
    },
  };
}
