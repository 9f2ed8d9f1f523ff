import { paths } from '@tw/contract';
import type { Identity } from '@tw/server-identity';
import type { Messaging } from '@tw/server-messaging';
import { every, type Platform } from '@tw/server-platform';
import { minuteMs, shanghaiMinute } from '@tw/vocabulary';
import { healthOf, lastSigns } from './health';
import type { Sources } from './sources';

const wordings = {
  stalled: { state: '已中断', lacking: '没有完成过一次采集' },
  quiet: { state: '长时间没有新公告', lacking: '没有带来新公告' },
};

interface Needs {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
  sources: Sources;
}

/** Tells the data editors and administrators, once for each spell in which a source is stalled or quiet. */
export const alertJob = ({ platform, messaging, identity, sources }: Needs) =>
  every(5 * minuteMs, 'intake.watch-health', async () => {
    for (const source of await sources.list()) {
      const { condition, label, fault } = healthOf(source, platform.clock.now());
      if (condition !== 'stalled' && condition !== 'quiet') continue;
      const since = lastSigns(source)[condition];
      const { state, lacking } = wordings[condition];
      const cause = fault ? `上次运行：${fault.summary}。` : '';
      for (const { userId } of await identity.staffWith('dataEditor'))
        await messaging.send({
          channel: 'inbox',
          key: `source-${condition}.${source.name}.${since}.${userId}`,
          topic: 'source-alert',
          userId,
          title: `采集来源“${label}”${state}`,
          body: `自 ${shanghaiMinute(since)} 起${lacking}，会员可能正在漏看公告。${cause}`,
          link: paths.officeSources,
        });
    }
  });
