import { paths } from '@tw/contract';
import type { Identity } from '@tw/server-identity';
import type { Messaging } from '@tw/server-messaging';
import { every, type Platform } from '@tw/server-platform';
import { minuteMs, shanghaiMinute } from '@tw/vocabulary';
import { createAlertPost } from './alert-post';
import { faultOf, lastSigns, type Source } from './health';
import type { Sources } from './sources';

/** One flawed run is often mended by the next. */
const flawedRunsToTell = 2;
const signsOfSilence = ['stale', 'thinDay'];

const titles = {
  stalled: '已中断',
  silent: '新公告异常偏少',
  owing: '有公告未能读到',
  recovered: '已恢复正常',
};

export type Fault = Exclude<keyof typeof titles, 'recovered'>;

/** A site that falls silent shows it in several ways, one after another, and they are one fault. */
function faultsOf({ condition, failures, flawedRuns, problems }: Source): Fault[] {
  if (condition === 'stalled') return ['stalled'];
  const lasting = failures === 0 && flawedRuns >= flawedRunsToTell ? problems : [];
  const faults = lasting.map(({ code }) => (signsOfSilence.includes(code) ? 'silent' : 'owing'));
  return [...new Set<Fault>(condition === 'quiet' ? ['silent', ...faults] : faults)];
}

function bodyOf(source: Source, news: keyof typeof titles) {
  if (news === 'recovered') return '采集已恢复，没有待补的内容。';
  const { condition } = source;
  const signs = lastSigns(source);
  const fault = faultOf(source);
  return [
    condition === 'stalled' && `自 ${shanghaiMinute(signs.stalled)} 起没有完成过一次采集。`,
    condition === 'quiet' && `自 ${shanghaiMinute(signs.quiet)} 起没有带来新公告。`,
    '会员可能正在漏看公告。',
    fault && `${fault.summary}：${fault.detail}`,
  ]
    .filter(Boolean)
    .join('');
}

interface Needs {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
  sources: Sources;
}

/** Tells the data editors and administrators once of each fault of a source, and once when it is well again. */
export function alertJob({ sources, ...needs }: Needs) {
  const post = createAlertPost(needs);
  return every(5 * minuteMs, 'intake.watch-health', () =>
    needs.platform.transaction(async () => {
      const entries = [];
      for (const source of await sources.list()) {
        const { name, condition, toldFaults } = source;
        const untold = faultsOf(source).filter((fault) => !toldFaults.includes(fault));
        const isOver = toldFaults.length > 0 && (condition === 'healthy' || condition === 'off');
        if (untold.length === 0 && !isOver) continue;
        await sources.noteTold(name, isOver ? [] : [...toldFaults, ...untold]);
        if (condition === 'off') continue;
        const news = untold[0] ?? 'recovered';
        const title = `采集来源“${source.settings.label}”${titles[news]}`;
        entries.push({ title, facts: bodyOf(source, news), why: '', path: paths.officeSources });
      }
      await post(entries);
    }),
  );
}
