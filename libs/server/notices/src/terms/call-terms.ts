import {
  certificatesOf,
  distinct,
  lotsOf,
  plainTermsOf,
  sum,
  type BidLot,
  type CallTerms,
  type Doubt,
  type TermField,
} from '@tw/vocabulary';
import { complete, stated } from '../records/layers';
import type { RecordColumns } from '../records/notice-record';

export const isSameValue = (a: unknown, b: unknown) =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** The lot with one term set. That settles any doubt about it, unless a new one is given. */
export function withTerm(lot: BidLot, field: TermField, value: unknown, doubt?: Doubt): BidLot {
  const [group = '', name] = field.split('.');
  const doubts = lot.doubts.filter((one) => one.field !== field);
  return {
    ...lot,
    [group]: name ? { ...(Reflect.get(lot, group) as object), [name]: value } : value,
    doubts: doubt ? [...doubts, doubt] : doubts,
  };
}

/** What all of these say alike, and what each says besides. */
function factored<Shape extends object>(shapes: Shape[]) {
  const [first = {}] = shapes;
  const common = Object.entries(first).filter(([key, value]) =>
    shapes.every((shape) => isSameValue(Reflect.get(shape, key), value)),
  );
  const isOwn = ([key, value]: [string, unknown]) =>
    value !== null && !common.some(([shared]) => shared === key);
  return {
    common: Object.fromEntries(common) as Partial<Shape>,
    own: shapes.map((shape) => Object.fromEntries(Object.entries(shape).filter(isOwn))),
  };
}

/** The reverse of `lotsOf`: what the lots share is said once. `total` is the budget of them all. */
export function callOf(lots: BidLot[], total: Pick<CallTerms, 'budgetFen' | 'doubts'>): CallTerms {
  const plain = factored(lots.map(plainTermsOf));
  const times = factored(lots.map(({ deadlines }) => deadlines));
  const asks = factored(lots.map(({ requirements }) => requirements));
  const doubts = lots.flatMap(({ name, doubts }) => doubts.map((one) => ({ ...one, lot: name })));
  const only = lots.length === 1 ? lots[0] : undefined;
  return unpackTerms({
    ...plain.common,
    budgetFen: (only ?? total).budgetFen,
    deadlines: times.common,
    requirements: asks.common,
    lots: lots.flatMap(({ name, budgetFen }, at) => {
      const own = { ...plain.own[at], deadlines: times.own[at], requirements: asks.own[at] };
      return name === null ? [] : { name, budgetFen, ...own };
    }),
    doubts: only ? doubts : [...total.doubts.filter(isOfTotal), ...doubts],
  });
}

export const isOfTotal = ({ field, lot }: Doubt) => field === 'budgetFen' && lot === null;

function termsIn(call: CallTerms): CallTerms {
  const { budgetFen, deadlines, requirements, lots, doubts } = call;
  return { ...plainTermsOf(call), budgetFen, deadlines, requirements, lots, doubts };
}

/** A call's terms as one set: what its lots agree on. What they differ in is unknown. */
export const agreedTerms = (call: CallTerms): CallTerms =>
  call.lots.length === 0 ? call : { ...callOf(lotsOf(call), call), budgetFen: budgetOf(call) };

export const packTerms = (call: CallTerms) => stated(termsIn(call));
export const unpackTerms = (packed: RecordColumns) => termsIn(complete(packed));

/** The budget of all the lots: the stated total, or else their sum where each has one. */
export function budgetOf({ budgetFen, lots, doubts }: CallTerms) {
  if (lots.length === 1 && lots[0]?.budgetFen) return lots[0].budgetFen;
  if (budgetFen !== null || doubts.some(({ field }) => field === 'budgetFen')) return budgetFen;
  const budgets = lots.flatMap((lot) => lot.budgetFen ?? []);
  return lots.length > 0 && budgets.length === lots.length ? sum(budgets) : null;
}

/** The names of the qualifications and licences that any lot asks for. */
export const certificateNames = (call: CallTerms) =>
  distinct(
    lotsOf(call).flatMap(({ requirements: { demand, qualifications } }) =>
      (demand ? certificatesOf(demand) : qualifications).map(({ name }) => name),
    ),
  );
