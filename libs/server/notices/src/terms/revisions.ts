import { factAt, factsFrom, grouped, type Doubt, type Lot, type TermChange } from '@tw/vocabulary';
import { complete } from '../records/layers';
import type { Facts, Revision } from '../records/notice-record';
import { changesIn } from './changes';

const isWording = ({ field }: TermChange) => factAt(field)?.type === 'words';

/** What a page changed by coming again. To say more than before, or to say it in other words, is no change. */
export const revisedIn = (before: Facts, after: Facts) =>
  changesIn({ before, after }).filter(
    (change) =>
      change.field === 'suspended' ||
      (change.from !== null && (change.to !== null || change.doubt) && !isWording(change)),
  );

/** The facts of an amendment that would make these changes. */
export function asAmendment({ changes }: Pick<Revision, 'changes'>): Facts {
  const termsOf = (own: TermChange[] = []) => factsFrom(own.map(({ field, to }) => [field, to]));
  const byLot = grouped(changes, ({ lot }) => lot);
  return complete({
    kind: 'tender',
    ...termsOf(byLot.get(null)),
    lots: [...byLot].flatMap(([name, own]): Lot[] =>
      name === null ? [] : [{ name, budgetFen: null, ...termsOf(own) }],
    ),
    doubts: changes.flatMap(({ lot, doubt }): Doubt[] => (doubt ? [{ ...doubt, lot }] : [])),
  });
}
