import type { Requirements } from '@tw/contract';

export interface Wanted {
  name: string;
  /** The lowest grade accepted, where the notice names one. */
  grade: string | null;
}

/** The qualifications that a notice asks for: one of every group. */
export interface Demand {
  groups: Wanted[][];
  consortiumAllowed: boolean | null;
}

type Packed = [consortiumAllowed: boolean | null, groups: [string, string | null][][]];

export function demandOf({
  qualifications,
  consortiumAllowed,
}: Pick<Requirements, 'qualifications' | 'consortiumAllowed'>): Demand {
  const groups = new Map<number, Wanted[]>();
  for (const { name, grade, group } of qualifications)
    groups.set(group, [...(groups.get(group) ?? []), { name, grade }]);
  return { groups: [...groups.values()], consortiumAllowed };
}

const inOrder = <Item>(items: Item[]) => items.sort((a, b) => (String(a) < String(b) ? -1 : 1));

/**
 * One string for all the notices that ask for the same, so that an index judges each only once.
 * Null where no qualification was read.
 */
export function demandKey(demand: Demand | null): string | null {
  if (!demand?.groups.length) return null;
  const { groups, consortiumAllowed } = demand;
  const packed: Packed = [
    // A consortium helps only where there are parts to share out.
    groups.length > 1 ? consortiumAllowed : null,
    inOrder(groups.map((group) => inOrder(group.map(({ name, grade }) => [name, grade])))),
  ];
  return JSON.stringify(packed);
}

export function demandOfKey(key: string | null): Demand {
  const [consortiumAllowed, groups] = JSON.parse(key ?? '[null,[]]') as Packed;
  return {
    groups: groups.map((group) => group.map(([name, grade]) => ({ name, grade }))),
    consortiumAllowed,
  };
}
