import { detectSite, type SourceTrial, trySource } from '@tw/contract-intake';
import type { readRecord } from '@tw/server-notices';
import { type Platform, Refusal, route } from '@tw/server-platform';
import { detectSource } from '../detect/detect-source';
import { stopIn } from '../detect/trial';
import { wordsOf } from '../problems';
import { CollectorStop } from '../readers/collector';
import { kindOf } from '../sources/source-kinds';
import type { Wait } from '../sources/source-runs';
import type { Sources } from '../sources/sources';
import { checked, existing } from './editing.routes';
import { provinceIn, settingsOf } from './source-form';

/** A proxy in front of the server commonly gives up after a minute. */
const patienceMs = 50_000;
const openingChars = 150;

function shown({
  title,
  publishedAt,
  facts,
  text,
}: ReturnType<typeof readRecord>): SourceTrial['notices'][number] {
  const { kind, buyer, budgetFen, province, city } = facts;
  const place = [...new Set([province, city])].join('');
  return {
    title,
    kind,
    publishedAt,
    place,
    buyer,
    budgetFen,
    opening: text.slice(0, openingChars),
  };
}

async function inTime<Result>(work: (signal: AbortSignal) => Promise<Result>) {
  const signal = AbortSignal.timeout(patienceMs);
  return work(signal).catch((error: unknown) => {
    throw signal.aborted ? new Refusal('unavailable', '网站响应太慢，请稍后再试') : error;
  });
}

export function trialRoutes(sources: Sources, platform: Platform, wait: Wait) {
  const visit = (signal: AbortSignal) => ({
    now: platform.clock.now,
    wait: (ms: number) => wait(ms, signal),
    signal,
    allowedNetworks: platform.config.SOURCES_ALLOW_NETWORKS,
  });

  return [
    route(detectSite, async ({ input }) => {
      const { settings, rows, readings, warnings, reason } = await inTime((signal) =>
        detectSource(input.url, visit(signal)),
      );
      return {
        found: settings && {
          label: settings.label,
          province: provinceIn(settings),
          reading: JSON.stringify({ ...settings, label: undefined, province: undefined }, null, 2),
        },
        reason: reason?.zh ?? null,
        warnings: warnings.map(({ zh }) => zh),
        rows: rows.map(({ title, publishedAt }) => ({
          title,
          publishedAt: publishedAt === null ? null : Date.parse(publishedAt),
        })),
        notices: readings.map(shown),
      };
    }),

    route(trySource, async ({ input: { name, ...form } }) => {
      const stored = name === undefined ? undefined : (await existing(sources, name)).settings;
      // A handful of requests may come quicker than a run's thousands.
      const draft = { ...form, label: '试运行', delaySeconds: 1 };
      const settings = await checked(() => {
        const given = settingsOf(draft, stored);
        return kindOf(given).prepare(given);
      });
      const sample = await inTime((signal) =>
        stopIn(() => sources.sample(settings, visit(signal))),
      );
      if (sample instanceof CollectorStop)
        return { reason: wordsOf(sample.problem).zh, warnings: [], rows: [], notices: [] };
      return {
        reason: sample.listed.length > 0 ? null : '现在没有可以读取的内容',
        warnings: sample.warnings.map(({ zh }) => zh),
        rows: sample.listed.map((title) => ({ title, publishedAt: null })),
        notices: sample.readings.map(shown),
      };
    }),
  ];
}
