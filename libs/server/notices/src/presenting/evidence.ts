import type { Evidence } from '@tw/vocabulary';
import { bidderKey } from '../records/layers';
import type { Facts } from '../records/notice-record';

function valueAt(facts: Facts, field: string): unknown {
  if (field === 'awards' || field === 'candidates') return facts[field].map(bidderKey).sort();
  if (field.startsWith('lots.')) return facts.lots;
  if (field === 'region') return [facts.province, facts.city, facts.county];
  return field
    .split('.')
    .reduce<unknown>((value, key) => Reflect.get(Object(value) as object, key), facts);
}

/** A passage is evidence only for the value that was read from it, not for a column or a correction that overruled it. */
export function evidenceFor(facts: Facts, read: Facts, evidence: Evidence[]) {
  const fields = [...new Set(evidence.map(({ field }) => field))];
  const upheld = fields.filter(
    (field) => JSON.stringify(valueAt(facts, field)) === JSON.stringify(valueAt(read, field)),
  );
  return evidence.filter(({ field }) => upheld.includes(field));
}
