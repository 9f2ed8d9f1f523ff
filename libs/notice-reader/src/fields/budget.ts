import { distinct, grouped, type NoticeFacts, type WorkType } from '@tw/vocabulary';
import { type ByLot, withLoneFreed } from '../lots/lot-lists';
import type { LotMap } from '../lots/lot-map';
import type { Haystack } from '../haystack/haystack';
import { agreed, isSameSum, type Sum, totalOf } from '../haystack/sums';
import type { Table } from '../tables/table';
import { budgetMentions, type Mention } from './budget-mentions';

/** One sum for each lot, or for each group of lots that the notice prices together. */
type Parts = Map<string, Sum>;

const mostLotRows = 500;
const plainLabel =
  /^本?(?:项目|工程|次)?的?(?:采购|招标|最高|投标){0,2}(?:预算|控制价|限价)(?:金额|价)?(?:\([^()]*\))?$/;
const keyOf = ({ keys }: Mention) => keys.join('+');
const sumsOf = (mentions: Mention[]) => mentions.map(({ found }) => found);
const fenOf = (sums: Iterable<Sum>) => totalOf([...sums])?.value ?? 0;

function bestOf(mentions: Mention[], among = mentions) {
  const top = among.reduce((highest, { tier }) => Math.max(highest, tier), 0);
  return mentions.filter(({ tier }) => tier === top);
}

/** Prose may repeat a lot's sum, and a table may give a lot several rows. */
function partsOf(mentions: Mention[], isTable: boolean): Parts {
  const ofLots = mentions.filter(({ keys }) => keys.length > 0).slice(0, mostLotRows);
  return new Map(
    [...grouped(ofLots, keyOf)].flatMap(([key, own]) => {
      const sum = totalOf(sumsOf(bestOf(own)).slice(0, isTable ? undefined : 1));
      return sum ? [[key, sum] as const] : [];
    }),
  );
}

/** A first sum under a lot's heading is still that of them all, where the others say so. */
function withWholeFirst([first, ...others]: Mention[]): Mention[] {
  if (!first) return [];
  const parts = partsOf(bestOf(others), false);
  const fen = fenOf(parts.values());
  const covers = parts.has(keyOf(first)) ? first.found.value >= fen : first.found.value === fen;
  return [parts.size > 1 && covers ? { ...first, keys: [] } : first, ...others];
}

/** Another sum under the same label, or under another plain one for the same thing, is a rival. */
function withRivals(first: Mention, others: Mention[]): Sum | null {
  const isAlike = ({ label }: Mention) =>
    label === first.label || (plainLabel.test(label) && plainLabel.test(first.label));
  return agreed(
    sumsOf([
      first,
      ...others.filter((one) => one.keys.length === 0 && one !== first && isAlike(one)),
    ]),
  );
}

/** Several lots may each have a total of their own. */
function withTotalsApart(mentions: Mention[]): Mention[] {
  const areOfLots =
    distinct(
      mentions
        .filter(({ isTotal }) => isTotal)
        .map(keyOf)
        .filter(Boolean),
    ).length > 1;
  return mentions.map((one) =>
    !one.isTotal || !one.keys.length
      ? one
      : areOfLots
        ? { ...one, isTotal: false }
        : { ...one, keys: [] },
  );
}

/** Of a table's several totals, one may be that of all the others. */
function grandTotal(totals: Sum[]): Sum | null {
  const all = fenOf(totals);
  return totals.find(({ value }) => isSameSum(2 * value, all)) ?? totalOf(totals);
}

/** The budget of everything tendered: a stated total, or else the sum of its parts. */
function wholeBudget(prose: Mention[], cells: Mention[], parts: Parts, lots: LotMap): Sum | null {
  const totalsIn = (mentions: Mention[]) => sumsOf(mentions.filter(({ isTotal }) => isTotal));
  const stated = totalsIn(prose)[0] ?? grandTotal(totalsIn(cells));
  const first = prose.find(({ keys }, at) => keys.length === 0 && (at === 0 || parts.size < 2));
  if (stated) return first && first.found.value > stated.value ? first.found : stated;
  if (first) return cells.length || parts.size > 1 ? first.found : withRivals(first, prose);
  const [opening] = sumsOf(prose);
  if (cells.length > 0 && opening && opening.value >= fenOf(sumsOf(cells)) && parts.size < 2)
    return opening;
  if (cells.length > 0) return totalOf(sumsOf(cells));
  // The sum of some lots is not the budget. Supervision is often left unpriced, and is small.
  const priced = [...parts.keys()].flatMap((key) => key.split('+'));
  const isPriced = (key: string) =>
    priced.includes(key) ||
    Number(key) > priced.length + 1 ||
    [key, '监理'].includes(lots.workOf(key) ?? '');
  return lots.listed.length < 2 || lots.listed.every(isPriced)
    ? totalOf([...parts.values()])
    : null;
}

/** The listing that adds up to the stated sum, or else the fuller. A table far from it was misread. */
function likeliestParts(prose: Mention[], cells: Mention[]): Parts {
  const [written, tabled] = [partsOf(prose, false), partsOf(bestOf(cells), true)];
  const whole = bestOf(prose).find(({ keys }) => keys.length === 0)?.found.value;
  const shareOf = (parts: Parts) => (whole ? fenOf(parts.values()) / whole : 1);
  if (written.size > 1 && whole && Math.abs(shareOf(written) - 1) < 0.01) return written;
  const isMisread = shareOf(tabled) > 10 || (tabled.size > 1 && shareOf(tabled) < 0.1);
  const tierOf = (mentions: Mention[]) =>
    bestOf(mentions.filter(({ keys }) => keys.length))[0]?.tier ?? 0;
  return !isMisread && (tabled.size - written.size || tierOf(cells) - tierOf(prose)) >= 0
    ? tabled
    : written;
}

/** Whether the notice is some lots of a project whose other lots its text describes too. */
function isOneOfMany(
  { titled, listed, isNamedInTitle, workOf }: LotMap,
  priced: string[],
  workType: WorkType | null,
) {
  const [ours] = titled;
  if (ours === undefined) return false;
  const others = distinct([...listed, ...priced]).filter((key) => !titled.includes(key));
  const isOtherWork = (key: string) => ![null, workOf(ours) ?? workType].includes(workOf(key));
  if (!isNamedInTitle) return others.some((key) => isOtherWork(key) && priced.includes(key));
  // A form numbers its only lot 1, whatever the title calls it.
  const numbered = others.filter((key) => workOf(key) !== key);
  const isListedToo = titled.some((key) => listed.includes(key) || priced.includes(key));
  return numbered.length > (isListedToo ? 0 : 1) || (isListedToo && others.some(isOtherWork));
}

export interface Budget extends ByLot<Sum> {
  /** The sum of a whole project, of which this notice is only some lots. */
  project: Sum | null;
}

export function readBudget(
  haystack: Haystack,
  tables: Table[],
  lots: LotMap,
  facts: Pick<NoticeFacts, 'kind' | 'workType'>,
): Budget {
  const { cells, ...mentions } = budgetMentions(haystack, tables, lots, facts);
  const prose = withWholeFirst(withTotalsApart(withLoneFreed(haystack, mentions.prose)));
  const all = [...prose, ...cells];
  if (all.length === 0) return { whole: null, byLot: new Map(), project: null };

  const parts = likeliestParts(prose, cells);
  const whole = wholeBudget(bestOf(prose, all), bestOf(cells, all), parts, lots);
  const byLot = new Map([...parts].filter(([key]) => !key.includes('+')));
  if (!isOneOfMany(lots, [...byLot.keys()], facts.workType)) {
    const isInLots =
      byLot.size > 1 ||
      [...byLot.keys()].every((key) => lots.listed.includes(key) && lots.listed.length > 1);
    return { whole, byLot: isInLots ? byLot : new Map(), project: null };
  }

  const { titled } = lots;
  const own = titled.flatMap((key) => byLot.get(key) ?? []);
  const ofThisLot = all.find(
    ({ keys, label }) =>
      !keys.length && !byLot.size && /[本该](?:标段|包|次招标)|合同估/.test(label),
  );
  const ours =
    own.length === titled.length ? totalOf(own) : (parts.get(titled.join('+')) ?? ofThisLot?.found);
  return { whole: ours ?? null, byLot, project: ours ? null : whole };
}
