import type { MarketPart } from '@tw/contract-insight';
import { distinct, partyLabels } from '@tw/vocabulary';
import { idsBetween } from '../blocks/figures';
import { largest } from '../blocks/order-statistics';
import { amountBand, regionsOf } from './breakdowns';
import { discountBands, eachPair } from './discounts';
import type { Market } from './market';

function noticesNaming(market: Market, role: 'owner' | 'agent' | 'winner', id: number) {
  if (role !== 'winner') return idsBetween(market.ids, market.columns[role], id, id);
  const { size, noticeId, organisationId } = market.listWins();
  return distinct(noticeId.subarray(0, size).filter((_, win) => organisationId[win] === id));
}

function membersOf(market: Market, part: MarketPart, organisationId: number) {
  if ('name' in part) {
    const label = `${partyLabels[part.of]}：${part.name}`;
    return { label, ids: noticesNaming(market, part.of, organisationId) };
  }
  if (part.of === 'amount') return amountBand(market, part.band);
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
export function noticesOfPart(
  market: Market,
  part: MarketPart,
  wanted: number,
  organisationId = -1,
) {
  const { label, ids } = membersOf(market, part, organisationId);
  const times = new Float64Array(ids.map((id) => market.columns.publishedAt[id] || 0));
  return { label, total: ids.length, ids: largest(times, wanted).flatMap((at) => ids[at] ?? []) };
}
