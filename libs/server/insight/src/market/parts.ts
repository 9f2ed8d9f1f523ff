import type { MarketPart } from '@tw/contract';
import { largest } from '../blocks/order-statistics';
import { regionsOf } from './breakdowns';
import { discountBands, pairsOf } from './discounts';
import type { Market } from './market';

function membersOf(market: Market, part: MarketPart) {
  if (part.of === 'discount') {
    const pairs = pairsOf(market).filter(({ band }) => band === part.band);
    const label = `中标价下浮：${discountBands[part.band]?.label}`;
    return { label, places: pairs.map(({ at }) => at) };
  }
  const codes = part.of === 'noRegion' ? regionsOf(market) : market.industry;
  const places: number[] = [];
  codes.forEach((code, at) => code === 0 && places.push(at));
  return { label: part.of === 'noRegion' ? '未注明地区' : '未注明行业', places };
}

/** The latest notices behind a chart's row. A project's discount is shown by its award. */
export function noticesOfPart(market: Market, part: MarketPart, wanted: number) {
  const { label, places } = membersOf(market, part);
  const times = places.map((at) => market.publishedAt[at] || 0);
  const ids = largest(times, wanted).map((nth) => market.id[places[nth] ?? 0] ?? 0);
  return { label, total: places.length, ids };
}
