import type { DecisionKind, NoticeCorrection } from '@tw/contract-curation';

/** A lasting decision of the staff, as it bears on one page of a notice. */
export interface Ruling {
  decisionId: number;
  kind: DecisionKind;
  identity: string;
  isCopy: 0 | 1;
  correction: string | null;
}

export const isTakenDown = (rulings: Ruling[] = []) =>
  rulings.some(({ kind }) => kind === 'takeDown');

/** A notice's own pages, then those that were merged into it. Copies left alone are their own. */
export function ownAndCopies<Page extends { identity: string }>(
  pages: Page[],
  rulings: Ruling[] = [],
) {
  const copied = new Set(rulings.filter(({ isCopy }) => isCopy).map(({ identity }) => identity));
  const own = pages.filter(({ identity }) => !copied.has(identity));
  return own.length === 0
    ? { own: pages, copies: [] }
    : { own, copies: pages.filter(({ identity }) => copied.has(identity)) };
}

/** The latest correction of the notice's own pages. That of a copy waits until they are parted. */
export function correctionOf(
  pages: { identity: string }[] = [],
  rulings: Ruling[] = [],
): NoticeCorrection {
  if (rulings.length === 0) return {};
  const { own } = ownAndCopies(pages, rulings);
  const latest = rulings.findLast(
    ({ kind, identity }) => kind === 'correction' && own.some((page) => page.identity === identity),
  );
  return JSON.parse(latest?.correction ?? '{}') as NoticeCorrection;
}
