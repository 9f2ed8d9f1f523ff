import { pageUrl } from '@tw/contract';
import { describeRobot, splitForRobot, type createRobots, type RobotService } from '../robots';
import type { PushRoute } from './push-route';

export const byRobot = (
  service: RobotService,
  robots: ReturnType<typeof createRobots>,
): PushRoute => ({
  check: (url) => robots.check({ service, url }),
  normalise: (url) => url,
  show: (url) => describeRobot({ service, url }),
  needsConsent: false,
  // A robot takes 20 messages a minute.
  noticesPerMinute: 100,
  compose({ address: url, secret }, { from, heading, entries }) {
    const address = { service, url, secret: secret ?? undefined };
    const parts = splitForRobot(service, {
      // A robot that demands a keyword can be given the brand's name.
      title: `${from.name}：${heading}`,
      entries: entries.map(({ title, path, facts, why }) => ({
        text: title,
        url: pageUrl(from, path),
        detail: [facts, why].filter(Boolean).join(' · '),
      })),
    });
    return parts.map((message) => ({
      content: { channel: 'robot', address, message },
      held: message.entries.length,
    }));
  },
});
