import type { LotCorrection, NoticeCorrection } from '@tw/contract-curation';
import { qualificationsNamedBy } from '@tw/notice-reader';
import { lotsOf, type Lot } from '@tw/vocabulary';
import type { Facts } from '../records/notice-record';

type Nested = { deadlines?: object; requirements?: object };

const patched = <Lower extends Nested, Upper extends Nested>(lower: Lower, upper: Upper) => ({
  ...lower,
  ...upper,
  ...(upper.deadlines && { deadlines: { ...lower.deadlines, ...upper.deadlines } }),
  ...(upper.requirements && { requirements: { ...lower.requirements, ...upper.requirements } }),
});

/** Lots are corrected by name, and a new name is a new lot. */
function patchedLots<Known extends Nested & { name: string }>(
  lots: Known[],
  patches: LotCorrection[],
) {
  const names = new Set([...lots, ...patches].map(({ name }) => name));
  const named = <One extends { name: string }>(all: One[], name: string) =>
    all.find((one) => one.name === name);
  return [...names].map(
    (name) =>
      ({
        ...patched<Nested, Nested>(named(lots, name) ?? {}, named(patches, name) ?? {}),
        name,
      }) as Known & LotCorrection,
  );
}

/** The correction that stands once these values are added to it, and these fields withdrawn. */
export function revised(
  inForce: NoticeCorrection,
  values: NoticeCorrection,
  withdrawn: string[],
): NoticeCorrection {
  const kept: NoticeCorrection = Object.fromEntries(
    Object.entries(inForce).filter(([field]) => !withdrawn.includes(field)),
  );
  return {
    ...patched(kept, values),
    ...(values.lots && { lots: patchedLots(kept.lots ?? [], values.lots) }),
  };
}

const leavesIn = ({ deadlines = {}, requirements = {}, ...rest }: Nested) => [
  ...Object.keys(rest),
  ...Object.keys(deadlines).map((name) => `deadlines.${name}`),
  ...Object.keys(requirements).map((name) => `requirements.${name}`),
];

/** `budgetFen`, `deadlines.bids`, `lots.二标段.depositFen`. To correct the sum awarded is to correct its prices, and the other way round. */
export function correctedPaths({ lots = [], ...own }: NoticeCorrection) {
  const isPriced = own.awardFen !== undefined || own.awards?.some((one) => one.priceFen !== null);
  return new Set([
    ...leavesIn(own),
    ...(isPriced ? ['awardFen', 'awards'] : []),
    ...lots.flatMap((lot) => leavesIn(lot).map((path) => `lots.${lot.name}.${path}`)),
  ]);
}

/** The facts with their lots corrected, and with the plain list of qualifications that then follows. */
export function withCorrectedLots(
  facts: Facts,
  { lots = [], requirements }: NoticeCorrection,
): Facts {
  if (lots.length === 0 && requirements?.demand === undefined) return facts;
  const kept = patchedLots(facts.lots, lots).flatMap(({ removed, ...lot }): Lot[] =>
    removed ? [] : [{ ...lot, budgetFen: lot.budgetFen ?? null }],
  );
  const isGone = (name: string | null) => lots.some((lot) => lot.removed && lot.name === name);
  const corrected = {
    ...facts,
    lots: kept,
    doubts: facts.doubts.filter(({ lot }) => !isGone(lot)),
  };
  const qualifications = qualificationsNamedBy(
    lotsOf(corrected).map((lot) => lot.requirements.demand),
  );
  return { ...corrected, requirements: { ...facts.requirements, qualifications } };
}
