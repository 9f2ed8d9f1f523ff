import { distinct, grouped } from '@tw/vocabulary';
import { hashOf } from '../storage/hash-of';
import type { Repositories } from '../storage/repositories';
import { linklessIdentity, type Statement } from './statement';

/** The identities that a row would have had with its address, and some of its other columns, unread. */
function thinnerIdentities({ collection, title, publishedAt, bodyDigest, columns }: Statement) {
  const { projectNo, projectType, buyer } = columns;
  const parts = distinct([projectNo, undefined]).flatMap((number) =>
    distinct([buyer, undefined]).map((name) => [number, projectType, name]),
  );
  return [...(bodyDigest ? [bodyDigest] : []), ...parts].flatMap((content) => {
    // A title alone is too little to go by.
    const dates = [content].flat().some(Boolean) ? distinct([publishedAt, null]) : [publishedAt];
    return dates.map((date) => linklessIdentity(collection, title, date, content));
  });
}

const marksOf = ({ url, publishedAt, bodyDigest, columns }: Statement) => [
  ...[url, publishedAt, bodyDigest],
  ...[columns.projectNo, columns.buyer, columns.province],
];

function agree(a: Statement, b: Statement) {
  const others = marksOf(b);
  return marksOf(a).every((mark, at) => mark == null || mark === (others[at] ?? mark));
}

/** Whether a row says all that the first of these records said, and goes against none of them. */
const fillsOut = (row: Statement, known: Statement[]) =>
  known.some(({ url }) => url !== null && url === row.url) ||
  (Object.keys(known[0]?.columns ?? {}).every((name) => name in row.columns) &&
    known.every((record) => agree(record, row)));

/**
 * A file may come again with more of its columns read, as after a mapping or an upgrade. This gives a
 * new row the identity under which an earlier batch stored less of it, with no address.
 */
export async function withEarlierIdentities<Row extends Statement>(
  { records, decisions }: Repositories,
  rows: Row[],
  batchId: number | null,
  unstored: Map<string, Statement[]> = new Map(),
): Promise<Row[]> {
  if (!(await records.hasLinkless())) return rows;
  const own = distinct(rows.map(({ identity }) => identity));
  const [known, takenDown] = [await records.byIdentity(own), await decisions.takenDown(own)];
  const thinner = rows.map((row) =>
    known.has(row.identity) || takenDown.has(row.identity) ? [] : thinnerIdentities(row),
  );
  const stored = await records.byIdentity(distinct(thinner.flat()));
  const beside = grouped(rows, ({ identity }) => identity);

  return rows.map((row, at) => {
    const identity = thinner[at]?.find((each) => {
      const earlier = stored.get(each);
      if (!earlier || earlier[0].batchId === batchId) return false;
      return fillsOut(row, [
        ...earlier,
        ...(beside.get(each) ?? []),
        ...(unstored.get(each) ?? []),
      ]);
    });
    if (!identity) return row;
    unstored.set(identity, [...(unstored.get(identity) ?? []), row]);
    // The address may be all that is new, and the identity no longer holds it.
    return { ...row, identity, digest: row.url ? hashOf([row.digest, row.url]) : row.digest };
  });
}
