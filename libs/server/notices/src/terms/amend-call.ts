import { normalise } from '@tw/matching';
import { distinct, lotsOf, sum, type BidLot, type CallTerms, type Lot } from '@tw/vocabulary';
import { lotsNamed, shareLots } from '../projects/lots';
import { callsForBids, type Member } from '../projects/member';
import { amendLot } from './amend-lot';
import { callOf, isOfTotal, withTerm } from './call-terms';
import type { Revised } from './changes';

const numbered = (lot: string): Lot => ({ name: `标段${lot}`, budgetFen: null });
const isNumbered = (name: string) => lotsNamed(name).some((lot) => /^\d+$/.test(lot));

const tradeLot = /(?<![及和与、](?:施工)?)(施工|监理|勘察|设计)(?:标段?|\))(?![段准志及和与、])/;

/** By its number, or else by its words: 监理标段 is 第二标段（监理）, or the lot whose work is 监理. */
function isLotNamed({ name, workType }: Pick<BidLot, 'name' | 'workType'>, other: string) {
  if (name === null || shareLots(lotsNamed(name), lotsNamed(other))) return true;
  const words = normalise(other).replace(/标段?$/, '');
  if (isNumbered(other) || words.length < 2) return false;
  const own = normalise(name);
  return own.includes(words) || (workType === words && !tradeLot.test(own));
}

/** The lots to which a notice's title confines it. None means all. */
function titledLots({ title, lots, facts }: Member) {
  if (lots.length > 0) return lots.map((lot) => numbered(lot).name);
  const [only, ...others] = facts.lots;
  const isTitled = only && others.length === 0 && normalise(title).includes(normalise(only.name));
  return isTitled ? [only.name] : [];
}

/** The call's lots for the one trade that an amendment's title names, as …监理标段变更公告 does. */
export function lotsOfTrade(call: Member, { kind, title }: Member) {
  const [trade, own] = [title, call.title].map((one) => tradeLot.exec(normalise(one))?.[1]);
  if (kind !== 'amendment' || !trade || trade === own) return [];
  const isOfTrade = ({ name, workType }: Lot) =>
    workType ? workType === trade : name.replace('施工监理', '监理').includes(trade);
  return call.facts.lots.filter(isOfTrade).map(({ name }) => name);
}

/** A call whose lots were not read has those of its title, or else those that a later notice shows it to have. */
function withLotsNamed(terms: CallTerms, call: Member, named: string[]): CallTerms {
  if (terms.lots.length > 0) return terms;
  if (call.lots.length > 0) return { ...terms, lots: call.lots.map(numbered) };
  const numbers = distinct(named.filter(isNumbered).flatMap(lotsNamed));
  // Many sites call a project's only lot its first.
  if (numbers.every((lot) => lot === '1')) return terms;
  const others = numbers.includes('1') ? [] : [{ name: '其他标段', budgetFen: null }];
  return { ...terms, lots: [...numbers.map(numbered), ...others] };
}

/** The budget of all the lots, once some of theirs have changed. */
function totalAfter(totalFen: number | null, before: BidLot[], after: BidLot[]) {
  const moved = after.flatMap(({ budgetFen: to }, at) => {
    const from = before[at]?.budgetFen ?? null;
    return from === to ? [] : { from, to };
  });
  if (moved.length === 0) return totalFen;
  if (moved.some(({ to }) => to === null)) return null;
  if (totalFen !== null && moved.every(({ from }) => from !== null))
    return totalFen + sum(moved.map(({ from, to }) => (to ?? 0) - (from ?? 0)));
  const budgets = after.flatMap(({ budgetFen }) => budgetFen ?? []);
  return budgets.length === after.length ? sum(budgets) : totalFen;
}

export interface Amended extends Revised {
  /** The terms of the lots that the later notice is about. Null where the call has none of them. */
  concerned: CallTerms | null;
}

/** A call's terms after a later notice of its project, lot by lot. */
export function amendCall(terms: CallTerms, call: Member, notice: Member): Amended {
  const { facts, publishedAt } = notice;
  const named = titledLots(notice);
  const titled = named.length > 0 ? named : lotsOfTrade(call, notice);
  const before = withLotsNamed(terms, call, [...titled, ...facts.lots.map(({ name }) => name)]);
  const lots = lotsOf(before);
  const isMeant = (lot: BidLot) =>
    titled.length === 0 || titled.some((one) => isLotNamed(lot, one));
  const meant = lots.filter(isMeant);
  // A budget at the top is that of all that the title covers, which may be more or less than this call.
  const isSameScope = call.lots.join() === notice.lots.join() && meant.length === lots.length;
  const isOneBudget = meant.length === 1 && (isSameScope || titled.length === 1);
  const saying = { publishedAt, restates: callsForBids(notice.kind) };

  const amended = lots.map((lot) => {
    if (!isMeant(lot)) return lot;
    const own = facts.lots.filter(({ name }) => isLotNamed(lot, name)).slice(0, 1);
    const [said = lot] = lotsOf({
      ...facts,
      lots: own,
      budgetFen: isOneBudget ? facts.budgetFen : null,
      doubts: facts.doubts.filter((doubt) => isOneBudget || !isOfTotal(doubt)),
    });
    const isOfSeveral = lot.name === null && facts.lots.length > 1;
    return amendLot(lot, isOfSeveral ? withTerm(said, 'budgetFen', facts.budgetFen) : said, saying);
  });

  const setsTotal = isSameScope && (facts.budgetFen !== null || facts.doubts.some(isOfTotal));
  const budgetFen = totalAfter(before.budgetFen, lots, amended);
  const doubts = budgetFen === null ? before.doubts : [];
  const after = callOf(amended, setsTotal ? facts : { budgetFen, doubts });
  const concerned = amended.filter(isMeant);
  if (concerned.length === lots.length) return { before, after, concerned: after };
  const noTotal = { budgetFen: null, doubts: [] };
  return { before, after, concerned: concerned.length > 0 ? callOf(concerned, noTotal) : null };
}
