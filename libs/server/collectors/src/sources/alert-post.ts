import { randomUUID } from 'node:crypto';
import type { Identity } from '@tw/server-identity';
import type { Bulletin, Messaging, PushTarget } from '@tw/server-messaging';
import { OperatorError, type Platform, readEnvironment } from '@tw/server-platform';
import { z } from 'zod';

type PushRoute = Messaging['push'][keyof Messaging['push']];

const variables = z
  .object({ ALERT_ROBOT_URL: z.string(), ALERT_ROBOT_SECRET: z.string() })
  .partial();

/** The operator's own group. Its address tells which service it is on. */
function robotOf({ env }: Platform, { push }: Messaging) {
  const { ALERT_ROBOT_URL: address, ALERT_ROBOT_SECRET: secret } = readEnvironment(variables, env);
  if (!address) return null;
  const route = Object.values(push).find((one) => !one.needsConsent && !one.check(address));
  if (route) return { route, target: { address, secret } };
  throw new OperatorError(
    "A setting is wrong (ALERT_ROBOT_URL: must be the whole address of a group's robot).",
  );
}

interface Needs {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
}

/** Each alert goes to the inbox by itself. By mail and robot they go together, since sources often fail together. */
export function createAlertPost({ platform, messaging, identity }: Needs) {
  const robot = robotOf(platform, messaging);
  const about = () => ({ key: `source-alert.${randomUUID()}`, topic: 'source-alert' });

  return async function post(entries: Bulletin['entries']) {
    const [first] = entries;
    if (!first) return;
    const subject = entries.length > 1 ? `${entries.length} 个采集来源的状况有变化` : first.title;

    async function push(
      route: PushRoute,
      target: PushTarget,
      brand: string,
      userId: number | null,
    ) {
      const from = await platform.brands.get(brand);
      const bulletin = { from, section: '采集告警', heading: '采集告警', subject, entries };
      for (const { content } of route.compose(target, bulletin))
        await messaging.send({ ...about(), userId, ...content } as Parameters<
          Messaging['send']
        >[0]);
    }

    const staff = await identity.staffWith('dataEditor');
    for (const { userId, brand } of staff) {
      for (const { title, facts: body, path: link } of entries)
        await messaging.send({ ...about(), channel: 'inbox', userId, title, body, link });
      const { email: address } = await identity.profileOf(userId);
      if (address && messaging.mailConfigured)
        await push(messaging.push.mail, { address }, brand, userId);
    }
    const [brand = ''] = [...staff.map((one) => one.brand), ...platform.brands.ids];
    if (robot) await push(robot.route, robot.target, brand, null);
  };
}
