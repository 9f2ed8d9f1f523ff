import { z } from 'zod';
import { doubt, type Doubt } from './doubts';
import { terms, type NoticeFacts, type Terms } from './notice-facts';

/** What one bids for, with all its terms. `name` is null for a call that is not in lots. */
export const bidLot = terms.extend({ name: z.string().nullable(), doubts: z.array(doubt) });
export type BidLot = z.output<typeof bidLot>;

/** The terms of a call: what holds for all its lots, and what is said of each alone. */
export type CallTerms = Terms & Pick<NoticeFacts, 'lots' | 'doubts'>;

const plain = terms.omit({ budgetFen: true, deadlines: true, requirements: true }).keyof().options;

/** The terms that are one value each, and that hold for every lot where they are said once. */
export function plainTermsOf(whole: Terms) {
  const picked: Record<string, unknown> = {};
  for (const name of plain) picked[name] = whole[name];
  return picked as Pick<Terms, (typeof plain)[number]>;
}

const said = <Shape extends object>(shape: Shape | undefined) =>
  Object.fromEntries(
    Object.entries(shape ?? {}).filter(([, value]) => value != null),
  ) as Partial<Shape>;

function withoutDoubtful(lot: BidLot): BidLot {
  for (const { field } of lot.doubts) {
    const [group, name] = field.split('.');
    if (name) Object.assign(lot.deadlines, { [name]: null });
    else if (group === 'budgetFen' || group === 'depositFen') lot[group] = null;
  }
  return lot;
}

/**
 * A call's lots, at least one. What the notice states once holds for every lot that does not say
 * otherwise, but for the budget, which is that of all the lots together.
 */
export function lotsOf(call: CallTerms): BidLot[] {
  const { budgetFen } = call;
  const common = plainTermsOf(call);
  const lots = call.lots.length > 0 ? call.lots : [{ name: null, budgetFen }];
  return lots.map((lot) => {
    const { deadlines, requirements, ...own }: Partial<Omit<CallTerms['lots'][number], 'name'>> =
      lot;
    const stated = { ...said(own), deadlines: said(deadlines) };
    const isInherited = ({ field }: Doubt) => {
      const [group = '', name] = field.split('.');
      if (group === 'budgetFen' && lots.length > 1) return false;
      return name ? !(name in stated.deadlines) : !(group in stated);
    };
    return withoutDoubtful({
      ...common,
      ...stated,
      name: lot.name,
      budgetFen: lot.budgetFen ?? (lots.length === 1 ? budgetFen : null),
      deadlines: { ...call.deadlines, ...stated.deadlines },
      requirements: { ...call.requirements, ...said(requirements) },
      doubts: call.doubts.filter((one) =>
        one.lot === null ? isInherited(one) : one.lot === lot.name,
      ),
    });
  });
}

/** `一标段、二标段、三标段等 12 个标段` */
export const nameLots = (lots: string[]) =>
  lots.slice(0, 3).join('、') + (lots.length > 3 ? `等 ${lots.length} 个标段` : '');
