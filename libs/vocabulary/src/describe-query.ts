import type { NoticeQuery } from './notice-query';
import { noticeKinds } from './notice-terms';
import { partyLabels } from './party-labels';
import { amountRange, factRanges, type RangeFilter } from './range-filters';
import { shortProvince } from './regions';

export const statusFilterLabels = { open: '未截止', closed: '已截止' } as const;

export const fitFilterLabels = {
  possible: '排除资质不符',
  eligible: '只看资质符合',
  biddable: '只看可投（未截止）',
} as const;

export const regionLabel = (region: string) =>
  region.split('/').slice(1).at(-1) ?? shortProvince(region);

/** `全国`, `江苏、杭州市`, `江苏、浙江、安徽等 5 个地区` */
export function describeRegions(regions: string[]) {
  if (regions.length === 0) return '全国';
  const named = regions.slice(0, 3).map(regionLabel).join('、');
  return regions.length > 3 ? `${named}等 ${regions.length} 个地区` : named;
}

export function describeDates({ publishedFrom: from, publishedTo: to }: NoticeQuery) {
  if (from && to) return from === to ? from : `${from} 至 ${to}`;
  return (from && `${from} 起`) ?? (to && `${to} 及以前`) ?? null;
}

/** `100万元以上`, `90 天–180 天`, `金额已知` */
export function describeRange(query: NoticeQuery, filter: RangeFilter) {
  const [min, max] = [query[filter.min], query[filter.max]].map((value) =>
    value === undefined ? null : filter.format(value),
  );
  if (min && max) return `${min}–${max}`;
  const onlyKnown = query[filter.unknown] === false ? `${filter.label}已知` : null;
  return (min && `${min}以上`) ?? (max && `${max}以下`) ?? onlyKnown;
}

/** Each condition of a query in a few words, the keywords first. */
export function describeQuery(query: NoticeQuery): string[] {
  const listed = (prefix: string, values: string[]) =>
    values.length > 0 && prefix + values.join('、');
  return [
    query.keywords.join(' '),
    listed('任一：', query.anyWords),
    listed('排除：', query.notWords),
    listed('忽略：', query.ignoredPhrases),
    query.scope === 'title' && '仅标题',
    query.regions.length > 0 && describeRegions(query.regions),
    listed(
      '',
      query.kinds.map((kind) => noticeKinds[kind].label),
    ),
    ...(
      ['workTypes', 'industries', 'methods', 'qualifications', 'projectTypes', 'stages'] as const
    ).map((field) => listed('', query[field])),
    ...query.parties.map(({ role, name }) => `${partyLabels[role]}：${name}`),
    describeDates(query),
    describeRange(query, amountRange),
    ...Object.values(factRanges).map((filter) => {
      const range = describeRange(query, filter);
      return range?.startsWith(filter.label) === false ? `${filter.label} ${range}` : range;
    }),
    query.fit && fitFilterLabels[query.fit],
    query.status && statusFilterLabels[query.status],
  ].flatMap((part) => part || []);
}
