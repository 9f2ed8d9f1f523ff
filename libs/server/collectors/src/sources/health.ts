import type { SourceCondition, SourceHealth } from '@tw/contract-intake';
import { dayMs, hourMs, minuteMs, shanghaiDay } from '@tw/vocabulary';
import { type Calendar, daysBetween } from '../passes/calendar';
import { wordsOf } from '../problems';
import type { RunStatus } from './run-outcome';
import { placeOf, type SourceSettings } from './source-kinds';
import type { Owed, StoredSource } from './sources.repository';

export type Source = StoredSource & { owed: Owed; condition: SourceCondition };

const stalledAfterFailures = 3;
const shownProblems = 3;

const summaries: Partial<Record<RunStatus, string>> = {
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
export const lastSigns = ({ enabledAt, lastSuccessAt, lastNewAt }: StoredSource) => ({
  stalled: Math.max(enabledAt, lastSuccessAt ?? 0),
  quiet: Math.max(enabledAt, lastNewAt ?? 0),
});

export function conditionOf(
  source: StoredSource & { owed: Owed },
  calendar: Calendar,
  now: number,
): SourceCondition {
  const { enabled, failures, settings, problems, owed } = source;
  if (!enabled) return 'off';
  const signs = lastSigns(source);
  // A long first pass that keeps bringing notices is at work, although it has not reached its end.
  const isOverdue = now - Math.max(signs.stalled, signs.quiet) > overdueAfterMs(settings);
  if (isOverdue || failures >= stalledAfterFailures) return 'stalled';
  const idleDays = daysBetween(shanghaiDay(signs.quiet), shanghaiDay(now + dayMs));
  const holidaysMs = idleDays.filter(calendar.isHoliday).length * dayMs;
  if (now - signs.quiet - holidaysMs > settings.quietHours * hourMs) return 'quiet';
  if (problems.length > 0 || owed.pages + owed.lists > 0) return 'troubled';
  return source.lastSuccessAt === null ? 'starting' : 'healthy';
}

export function faultOf({ lastStatus, problems }: Source): SourceHealth['fault'] {
  if (problems.length === 0) return null;
  const details = problems.slice(0, shownProblems).map((one) => wordsOf(one).zh);
  return {
    summary: (lastStatus && summaries[lastStatus]) ?? '可能有公告未能入库',
    detail: details.join('；') + (problems.length > shownProblems ? '；……' : ''),
  };
}

export const healthOf = (source: Source, now: number): SourceHealth => ({
  ...source,
  ...source.settings,
  place: placeOf(source.settings),
  running: source.leasedUntil > now,
  fault: faultOf(source),
});
