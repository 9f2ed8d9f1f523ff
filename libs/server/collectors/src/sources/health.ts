import type { SourceCondition, SourceHealth } from '@tw/contract-intake';
import { hourMs, minuteMs } from '@tw/vocabulary';
import type { RunStatus } from './run-outcome';
import { placeOf, type SourceSettings } from './source-kinds';
import type { Source } from './sources.repository';

const stalledAfterFailures = 3;

const faults: Partial<Record<RunStatus, string>> = {
  incomplete: '有部分内容未能入库',
  failed: '运行出错',
  throttled: '被网站限流',
  captcha: '网站要求输入验证码',
  layout: '网页结构可能已经改变',
  partial: '网站返回的内容不完整',
  robots: '网站的 robots.txt 不允许采集',
  private: '地址指向服务器所在的内部网络，已拒绝访问',
  unreachable: '网站无法访问',
};

/** A run may take hours, so a source is overdue only once two turns have passed without a whole one. */
export const overdueAfterMs = ({ everyMinutes }: SourceSettings) =>
  2 * everyMinutes * minuteMs + hourMs;

/** When it last got through a run, and last brought something. Turning it on starts both afresh. */
export const lastSigns = ({ enabledAt, lastSuccessAt, lastNewAt }: Source) => ({
  stalled: Math.max(enabledAt, lastSuccessAt ?? 0),
  quiet: Math.max(enabledAt, lastNewAt ?? 0),
});

function conditionOf(source: Source, now: number): SourceCondition {
  const { enabled, failures, settings, lastStatus } = source;
  if (!enabled) return 'off';
  const signs = lastSigns(source);
  // A long first pass that keeps bringing notices is at work, although it has not reached its end.
  const isOverdue = now - Math.max(signs.stalled, signs.quiet) > overdueAfterMs(settings);
  if (isOverdue || failures >= stalledAfterFailures) return 'stalled';
  if (now - signs.quiet > settings.quietHours * hourMs) return 'quiet';
  if (failures > 0 || lastStatus === 'incomplete') return 'troubled';
  return lastStatus === null ? 'starting' : 'healthy';
}

export function healthOf(source: Source, now: number): SourceHealth {
  const { settings, lastStatus, lastReason } = source;
  const summary = lastStatus && faults[lastStatus];
  return {
    ...source,
    ...settings,
    place: placeOf(settings),
    condition: conditionOf(source, now),
    running: source.leasedUntil > now,
    fault: summary ? { summary, detail: lastReason } : null,
  };
}
