import { composeNotice } from '../catalogue/compose';
import { complete, overlay, stated } from '../records/layers';
import type { StoredRecord } from '../records/records.repository';
import { correctionOf, ownAndCopies, type Ruling } from './rulings';

/** A notice with its corrections. Pages that were merged into it only fill its gaps, be it the body. */
export function composeRuled(
  records: StoredRecord[],
  rulings: Ruling[] | undefined,
  now: number,
  correction = correctionOf(records, rulings),
) {
  if (!rulings) return composeNotice(records, now, correction);
  const { own, copies } = ownAndCopies(records, rulings);
  const kept = composeNotice(own, now, correction);
  if (copies.length === 0) return kept;
  const all = composeNotice([...own, ...copies], now, correction);
  return {
    ...kept,
    lead: all.lead,
    publishedAt: kept.publishedAt ?? all.publishedAt,
    facts: complete(overlay(stated(all.facts), stated(kept.facts))),
  };
}
