import type { Clock, Environment } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import { z } from 'zod';
import { addressHash, type Lane, type Outcome } from '../outbox/channel';
import { createAddressCheck, type RobotAddress } from './robot-address';
import { defuse, type RobotMessage } from './robot-message';
import { robotServices, type RobotService } from './robot-services';

const timeoutMs = 10_000;

const answerCode = z.union([
  z.object({ errcode: z.number() }).transform(({ errcode }) => errcode),
  z.object({ code: z.number() }).transform(({ code }) => code),
]);

// Feishu gives 9499 both for this and for a bad message.
const tooMany = z.object({ msg: z.string().regex(/too many request/i) });

// All three answer 200 even when they refuse: the verdict is the code in the body.
// A reason never holds the address or the service's own words.
function verdictOf(service: RobotService, httpStatus: number, answer: unknown): Outcome {
  const { label, waits, faults } = robotServices[service];
  const code = answerCode.safeParse(answer).data;
  if (httpStatus === 200 && code === 0) return { status: 'sent' };
  if (code !== undefined && code in waits)
    return {
      status: 'retry',
      reason: `${label}繁忙或限流（${code}）`,
      waitMs: waits[code] || undefined,
    };
  if (httpStatus === 429 || tooMany.safeParse(answer).success)
    return { status: 'retry', reason: `${label}限流`, waitMs: minuteMs };
  if (httpStatus >= 500)
    return { status: 'retry', reason: `${label}暂时不可用（HTTP ${httpStatus}）` };
  if (code) return { status: 'stop', reason: `${faults[code] ?? `${label}拒绝了消息`}（${code}）` };
  if (httpStatus === 200) return { status: 'retry', reason: `${label}的应答无法识别` };
  return { status: 'stop', reason: `${label}拒绝了请求（HTTP ${httpStatus}）` };
}

/** Members who add the same robot share its limits. */
export const laneOfRobot = ({ service, url }: RobotAddress): Lane => ({
  key: addressHash(url),
  limits: robotServices[service].limits,
});

export function createRobots({ env, clock }: { env: Environment; clock: Clock }) {
  const check = createAddressCheck(env);

  /** Posts one message from `splitForRobot`. */
  async function post(address: RobotAddress, message: RobotMessage): Promise<Outcome> {
    // The allowed hosts may have changed since the address was saved.
    const fault = check(address);
    if (fault) return { status: 'stop', reason: fault };

    const protocol = robotServices[address.service];
    const signature = address.secret ? protocol.sign(address.secret, clock.now()) : {};
    const url = new URL(address.url);
    for (const [name, value] of Object.entries(signature.query ?? {}))
      url.searchParams.set(name, value);

    try {
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json; charset=utf-8' },
        body: JSON.stringify({ ...signature.body, ...protocol.body(defuse(message)) }),
        redirect: 'manual',
        signal: AbortSignal.timeout(timeoutMs),
      });
      return verdictOf(address.service, response.status, await response.json().catch(() => null));
    } catch {
      return { status: 'retry', reason: `连接${protocol.label}失败或超时` };
    }
  }

  return { check, post };
}
