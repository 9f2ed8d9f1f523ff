import type { Interests } from '@tw/contract-subscriptions';
import { parseRegion } from '@tw/notice-reader';
import type { Viewer } from '@tw/server-platform';
import { distinct, grouped, industry } from '@tw/vocabulary';
import type { LowerLibs } from './lower-libs';
import { industriesNamedIn } from './trades';

const maxGuessed = { provinces: 3, industries: 4 };

const commonestFirst = <Value>(values: Value[]) =>
  [...grouped(values, (value) => value)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([value]) => value);

/** A first guess, which the member corrects. */
export async function interestsOf(
  { identity, notices, insight }: LowerLibs,
  viewer: Viewer,
): Promise<Interests> {
  const name = (await identity.companyOf(viewer.accountId)).name ?? '';
  const { held } = await notices.holdingsOf(viewer);
  const wins = (await insight.firms.recordOf(name, viewer))?.wins ?? [];

  const wonIn = commonestFirst(wins.flatMap(({ region }) => region?.split('/')[0] ?? []));
  const provinces = distinct([parseRegion(name).province, ...wonIn]).slice(0, maxGuessed.provinces);

  const general = held.filter((one) => !one.name.endsWith('专业承包'));
  const declared = (general.length > 0 ? general : held).map((one) => one.name);
  const industries = commonestFirst([
    ...[name, ...declared].flatMap(industriesNamedIn),
    ...wins.flatMap((win) => industry.safeParse(win.industry).data ?? []),
  ]).slice(0, maxGuessed.industries);

  return {
    // A level for some provinces was bought for those.
    regions: viewer.provinces ?? provinces,
    industries: industries.length > 0 ? industries : ['房屋建筑', '市政公用'],
    fit: held.length > 0 && viewer.rights.granted.includes('bidDesk') ? 'possible' : undefined,
  };
}
