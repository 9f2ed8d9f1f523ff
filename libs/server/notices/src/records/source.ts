import { shanghaiDayNumber } from '@tw/vocabulary';
import { overlayRow, stated } from './layers';
import type { RecordColumns, RecordOutcome } from './notice-record';
import { withCheckedTotal } from './row-totals';
import type { Statement } from './statement';

/** Weakest first: a page outranks a row about it, and a later record an earlier one. */
const byWeight = <Record extends Statement>(records: Record[]) => [
  ...records.filter(({ bodyDigest }) => bodyDigest === null),
  ...records.filter(({ bodyDigest }) => bodyDigest !== null),
];

/** The weightiest date, with the hour of any record that knows one for that day. */
function dateOf(records: Statement[]) {
  const dates = records.flatMap(({ publishedAt }) => publishedAt ?? []);
  const chosen = dates.at(-1);
  if (chosen === undefined) return null;
  return dates.reduce(
    (a, b) => (b > a && shanghaiDayNumber(b) === shanghaiDayNumber(a) ? b : a),
    chosen,
  );
}

/** What the records of one identity, in the order of their storing, say together. */
export function sourceOf<Record extends Statement>(records: Record[]) {
  const weighed = byWeight(records);
  const lead = weighed.at(-1);
  if (!lead) throw new RangeError('A source needs a record.');
  const columns = records.reduce<RecordColumns>(
    (all, record) => overlayRow(all, record.columns),
    {},
  );
  return { lead, weighed, publishedAt: dateOf(weighed), columns: withCheckedTotal(columns) };
}

function sayingOf(records: Statement[]) {
  const { lead, publishedAt, columns } = sourceOf(records);
  return JSON.stringify([lead.title, lead.site, lead.bodyDigest, publishedAt, stated(columns)]);
}

export const isAmong = (known: Statement[] = [], record: Statement) =>
  known.some(({ digest }) => digest === record.digest);

/** What a record does to the known records of its identity. */
export function outcomeOf(known: Statement[], record: Statement): RecordOutcome {
  if (known.length === 0) return 'added';
  if (isAmong(known, record)) return 'unchanged';
  return sayingOf(known) === sayingOf([...known, record]) ? 'unchanged' : 'updated';
}
