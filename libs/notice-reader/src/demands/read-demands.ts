import {
  certificatesOf,
  type Demand,
  describeDemand,
  joinDemands,
  leavesOf,
  type Span,
} from '@tw/contract';
import type { LotMap } from '../lots/lot-map';
import type { Mention } from '../qualifications/mention';
import type { Sheet } from '../sheet/sheet';
import { demandMentions } from './demand-mentions';
import { expressionOfRun } from './links';

type Placed = Mention & Span;

/** Further apart than this, two mentions are not of one statement. */
const furthestLink = 160;
const mostLeaves = 30;

const namesIn = (demand: Demand | null) =>
  leavesOf(demand).map((leaf) => (leaf.type === 'unread' ? leaf.words : leaf.name));
const namesOf = ({ demand }: Mention) => namesIn(demand);

/** A statement ends where the text moves on, or begins to say the same again. */
function statementsOf(dense: string, mentions: Mention[]): Mention[][] {
  const runs: Mention[][] = [];
  for (const mention of mentions) {
    const run = runs.at(-1) ?? [];
    const gap = dense.slice(run.at(-1)?.to ?? 0, mention.from);
    const isAgain = run.some((other) => namesOf(other)[0] === namesOf(mention)[0]);
    const goesOn = gap.length < 30 && /或|和|及(?!以上)|且|、$/.test(gap) && !gap.includes('。');
    if (run.length > 0 && gap.length < furthestLink && (!isAgain || goesOn)) run.push(mention);
    else runs.push([mention]);
  }
  return runs;
}

/** Whether a later statement only says again, perhaps in part or with no grade, what is known. */
function repeats(later: Demand, known: Demand, isTerse: boolean) {
  const before = certificatesOf(known);
  return leavesOf(later).every((leaf) =>
    leaf.type === 'unread'
      ? describeDemand(known).includes(leaf.words.slice(0, 6))
      : before.some(
          ({ name, grade, subtype }) =>
            name === leaf.name &&
            (isTerse || (grade === (leaf.grade ?? grade) && subtype === (leaf.subtype ?? subtype))),
        ),
  );
}

/** Two statements of one line that differ may be for different lots, so neither is trusted alone. */
function demandOf(dense: string, mentions: Mention[]): Demand | null {
  let known: Demand | null = null;
  let said: Mention[] = [];
  for (const run of statementsOf(dense, mentions)) {
    const next = expressionOfRun(dense, run);
    if (
      !next ||
      (known &&
        repeats(
          next,
          known,
          run.every(({ isTerse }) => isTerse),
        ))
    )
      continue;
    const wasLoose = said.every((one) => one.isTerse || !certificatesOf(one.demand)[0]?.grade);
    const isRival = run.some(
      ({ line }) => line !== '其他' && line !== '许可' && said.some((one) => one.line === line),
    );
    known =
      known && wasLoose && repeats(known, next, true)
        ? next
        : joinDemands(isRival ? 'unclear' : 'all', [known, next]);
    said = [...said, ...run];
  }
  const isTooLong = leavesOf(known).length > mostLeaves;
  return isTooLong ? { type: 'unread', words: '资质要求较多，详见公告' } : known;
}

/** No firm both builds and supervises, so where a passage asks for both it speaks of two lots. */
function byWork(mentions: Placed[]): { built: Placed[]; supervised: Placed[] } | null {
  const has = (wanted: string) => mentions.some(({ line }) => line === wanted);
  if (!has('施工') || !has('监理')) return null;
  const parts = { built: [] as Placed[], supervised: [] as Placed[] };
  let part = parts.built;
  for (const mention of mentions) {
    if (mention.line !== '其他') part = mention.line === '监理' ? parts.supervised : parts.built;
    part.push(mention);
  }
  return parts;
}

/** Each lot's mentions. Those under the empty key are said of every lot. */
function sortedOut(mentions: Placed[], lots: LotMap): Map<string, Placed[]> {
  const { common, byLot } = lots.share(mentions);
  const sorted = new Map<string, Placed[]>();
  const add = (keys: string[], some: Placed[]) => {
    for (const key of keys) sorted.set(key, [...new Set([...(sorted.get(key) ?? []), ...some])]);
  };
  for (const [key, own] of byLot) {
    const parts = byWork(own);
    const isSupervision = lots.workOf(key) === '监理';
    add([key], parts ? (isSupervision ? parts.supervised : parts.built) : own);
    if (parts && !isSupervision) add(lots.keysOfWork('监理'), parts.supervised);
  }
  const isDivided = byWork(mentions) !== null;
  const { built, supervised } = byWork(common) ?? {
    built: common.some(({ line }) => line === '施工') ? common : [],
    supervised: common.some(({ line }) => line === '监理') ? common : [],
  };
  if (!isDivided || built.length + supervised.length === 0) add([''], common);
  else {
    const open = (keys: string[]) => keys.filter((key) => !byLot.has(key));
    if (built.length > 0) add(open(lots.keysOfWork('施工')), built);
    if (supervised.length > 0) add(open(lots.keysOfWork('监理')), supervised);
  }
  return sorted;
}

/** What every lot demands, each lot's whole demand where it has its own, and where they were read. */
export function readDemands(sheet: Sheet, lots: LotMap, isCurrent: (span: Span) => boolean) {
  const mentions = demandMentions(sheet)
    .map((one): Placed => Object.assign(one, sheet.spanOf(one.from, one.to)))
    .filter(isCurrent);
  const sorted = sortedOut(mentions, lots);
  const common = sorted.get('') ?? [];
  const byLot = new Map<string, Demand | null>();
  const spans = new Set<Span>(common);
  for (const [key, own] of sorted) {
    if (key === '' || !lots.isOurs(key)) continue;
    // A lot's own words on a line of business stand in place of the general ones.
    const shared = common.filter(({ line }) => !own.some((one) => one.line === line));
    const [general, particular] = [shared, own].map((some) =>
      demandOf(
        sheet.dense,
        some.toSorted((a, b) => a.from - b.from),
      ),
    );
    byLot.set(key, joinDemands('all', [general, particular]));
    for (const one of own) spans.add(one);
  }
  return { common: demandOf(sheet.dense, common), byLot, spans: [...spans] };
}
