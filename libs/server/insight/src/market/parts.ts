import type { MarketPart } from '@tw/contract';
import { idsBetween } from '../blocks/figures';
import { largest } from '../blocks/order-statistics';
import { regionsOf } from './breakdowns';
import { discountBands, eachPair } from './discounts';
import type { Market } from './market';

function membersOf(market: Market, part: MarketPart) {
  if (part.of === 'discount') {
    const ids: number[] = [];
    eachPair(
      market,
      market.listWins(),
      ({ band, noticeId }) => band === part.band && ids.push(noticeId),
    );
    const label = `中标价下浮：${discountBands[part.band]?.label}`;
    return { label, ids };
  }
  const codes = part.of === 'noRegion' ? regionsOf(market) : market.columns.industry;
  const ids = idsBetween(market.ids, codes, 0, 0);
  return { label: part.of === 'noRegion' ? '未注明地区' : '未注明行业', ids };
}

/** The latest notices behind a chart's row. A project's discount is shown by its award. */
export function noticesOfPart(market: Market, part: MarketPart, wanted: number) {
  const { label, ids } = membersOf(market, part);
  const times = new Float64Array(ids.map((id) => market.columns.publishedAt[id] || 0));
  return { label, total: ids.length, ids: largest(times, wanted).flatMap((at) => ids[at] ?? []) };
}
