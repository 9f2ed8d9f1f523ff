import { distinct, grouped } from '@tw/vocabulary';
import type { Repositories } from '../storage/repositories';
import type { Statement } from './statement';

export type Sighting = Pick<Statement, 'rowKey' | 'identity' | 'publishedAt'>;

/** A date tells two rows apart only where both have one. */
function identityAmong(seen: Sighting[], row: Statement, takenDown: Set<string>) {
  const sameDay = seen.find(({ publishedAt }) => publishedAt === row.publishedAt);
  if (sameDay) return sameDay.identity;

  const pages = [...grouped(seen, ({ identity }) => identity)];
  const [only, another] = pages.filter(
    ([, own]) => row.publishedAt === null || own.every(({ publishedAt }) => publishedAt === null),
  );
  if (only && !another) return only[0];
  // A text that has been taken down stays down under any date.
  const banned = row.bodyDigest !== null && pages.find(([identity]) => takenDown.has(identity));
  return banned ? banned[0] : row.identity;
}

/**
 * A row with no address is known by its date among other things, and its file may come once with
 * dates and once without. This gives such a row the identity under which it is known already.
 */
export async function recognised<Row extends Statement>(
  { formerPages, decisions }: Repositories,
  rows: Row[],
  unstored: Map<string | null, Sighting[]> = new Map(),
): Promise<Row[]> {
  const stored = await formerPages.sightings(distinct(rows.map(({ rowKey }) => rowKey)));
  const takenDown = await decisions.takenDown(distinct(stored.map(({ identity }) => identity)));
  const byKey = grouped(stored, ({ rowKey }) => rowKey);

  return rows.map((row) => {
    const { rowKey, publishedAt } = row;
    if (rowKey === null) return row;
    const earlier = unstored.get(rowKey) ?? [];
    const identity = identityAmong([...(byKey.get(rowKey) ?? []), ...earlier], row, takenDown);
    if (!earlier.some((one) => one.publishedAt === publishedAt))
      unstored.set(rowKey, [...earlier, { rowKey, identity, publishedAt }]);
    return identity === row.identity ? row : { ...row, identity };
  });
}
