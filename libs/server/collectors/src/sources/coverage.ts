import type { SourceCoverage } from '@tw/contract-intake';
import type { Notices } from '@tw/server-notices';
import { sourcePresets } from '../presets/catalogue';
import { overdueAfterMs, type Source } from './health';
import { kindOf } from './source-kinds';

export type Site = Awaited<ReturnType<Notices['sites']>>[number];

export const siteKey = (host: string | null) => host?.replace(/^www\.|:\d+$/g, '') ?? null;

const presetLabels = new Map(
  Object.values(sourcePresets)
    .reverse()
    .map(({ address, label }) => [siteKey(new URL(address).host), label]),
);

const nothingYet = {
  notices: 0,
  provinces: [],
  firstPublishedAt: null,
  lastPublishedAt: null,
  lastStoredAt: null,
};

/** Members are told of any doubt at once, also of a long pass that has not reached its end. */
export const isBehind = ({ condition, settings, lastSuccessAt }: Source, now: number) =>
  condition !== 'healthy' || now - (lastSuccessAt ?? 0) > overdueAfterMs(settings);

/** Its notices are the rows of its lists, and those hold no text. */
export const hasTitlesOnly = ({ settings }: Source) =>
  'notice' in settings &&
  settings.notice.from === 'row' &&
  !('fields' in settings && settings.fields.html);

/** Every site that has notices or is being collected, largest first. Paths and faults stay with the operator. */
export function coverageOf(sites: Site[], sources: Source[], now: number): SourceCoverage[] {
  const collectors = sources.flatMap((source) => {
    const host = kindOf(source.settings).host(source.settings);
    return host === null ? [] : [{ ...source, host }];
  });
  const awaited = collectors
    .filter(
      ({ enabled, host }) => enabled && !sites.some((site) => siteKey(site.host) === siteKey(host)),
    )
    .map(({ host }) => [siteKey(host), { host, ...nothingYet }] as const);

  return [...sites, ...new Map(awaited).values()]
    .map(({ lastStoredAt, ...site }): SourceCoverage => {
      const own = collectors.filter(({ host }) => siteKey(host) === siteKey(site.host));
      const running = own.filter(({ enabled }) => enabled);
      const label = own[0]?.settings.label ?? presetLabels.get(siteKey(site.host)) ?? null;
      if (running.length === 0)
        return { ...site, label, state: 'imported', checkedAt: lastStoredAt, everyMinutes: null };
      return {
        ...site,
        label,
        state: running.some((source) => isBehind(source, now)) ? 'behind' : 'current',
        ...(running.every(hasTitlesOnly) && { titlesOnly: true }),
        checkedAt:
          Math.min(...running.map(({ lastSuccessAt }) => lastSuccessAt ?? 0)) || lastStoredAt,
        everyMinutes: Math.max(...running.map(({ settings }) => settings.everyMinutes)),
      };
    })
    .sort((a, b) => b.notices - a.notices);
}
