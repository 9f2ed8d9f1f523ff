import {
  certificatesOf,
  describeDemand,
  joinDemands,
  leavesOf,
  type Demand,
  type Span,
} from '@tw/vocabulary';
import type { LotMap } from '../lots/lot-map';
import type { Mention } from '../qualifications/mention';
import type { Haystack } from '../haystack/haystack';
import { demandMentions } from './demand-mentions';
import { expressionOf } from './expression';
import { createLinks, type Link } from './links';

type Placed = Mention & Span;

/** Further apart than this, two mentions are not of one statement. */
const furthestLink = 160;
const mostLeaves = 30;

/** Only such a contract asks one bidder to design and to build. */
const integrated = /EPC|PPP|(?<!施工)工程总承包|设计.{0,4}施工|一体化/i;

/** A bidder that lacks the qualification may have another firm do that part. */
const bySubcontract =
  /[若如](?:投标人|供应商)(?:无|不具[备有]|没有)[^。;]{0,70}资质[^。;]{0,12}(?:委托|分包)/g;

interface Statement {
  mentions: Mention[];
  links: Link[];
}

const tradeOf = ({ demand }: Mention) =>
  leavesOf(demand).map((leaf) =>
    leaf.type === 'unread' ? leaf.words : leaf.name + leaf.subtype,
  )[0];

/** A statement ends where the text moves on, or begins to say the same again. */
function statementsOf(haystack: Haystack, mentions: Mention[]): Statement[] {
  const linkBetween = createLinks(haystack);
  const statements: Statement[] = [];
  for (const mention of mentions) {
    const open = statements.at(-1);
    const last = open?.mentions.at(-1);
    const gap = last ? mention.from - last.to : Infinity;
    const link = last && gap < furthestLink ? linkBetween(last, mention) : null;
    const isAgain = open?.mentions.some((other) => tradeOf(other) === tradeOf(mention));
    const goesOn =
      link && (link.implied === 'any' || (gap < 30 && (link.join === 'any' || link.grip > 1)));
    // A list that starts again at 1 is another lot's, which the notice does not name.
    const restarts =
      last &&
      /[。;](?:[^。;]{0,30}\D)?1[、.]\D.*\D2[、.]\D/.test(
        haystack.dense.slice(last.to, mention.from),
      );
    if (open && link && !restarts && (!isAgain || goesOn)) {
      open.mentions.push(mention);
      open.links.push(link);
    } else statements.push({ mentions: [mention], links: [] });
  }
  return statements;
}

/** Whether a later statement only says again, perhaps in part or with no grade, what is known. */
function repeats(later: Demand, known: Demand, isTerse: boolean) {
  const [before, again] = [certificatesOf(known), certificatesOf(later)];
  if (again.length === 0) return describeDemand(known).includes(describeDemand(later).slice(1, 7));
  return again.every((leaf) =>
    before.some(
      ({ name, grade, subtype }) =>
        name === leaf.name &&
        (isTerse || (grade === (leaf.grade ?? grade) && subtype === (leaf.subtype ?? subtype))),
    ),
  );
}

/** Two statements of one line that differ may be for different lots, so neither is trusted alone. */
function demandOf(haystack: Haystack, mentions: Mention[]): Demand | null {
  let known: Demand | null = null;
  let said: Mention[] = [];
  for (const { mentions: run, links } of statementsOf(haystack, mentions)) {
    const next = expressionOf(
      run.map(({ demand }) => demand),
      links,
    );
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
    const lines = [...said, ...run].map(({ line }) => line);
    const mayBeLots =
      lines.includes('施工') && /设计|勘察/.test(lines.join()) && !integrated.test(haystack.dense);
    known =
      known && wasLoose && repeats(known, next, true)
        ? next
        : joinDemands(isRival || mayBeLots ? 'unclear' : 'all', [known, next]);
    said = [...said, ...run];
  }
  const waiver = known && haystack.next(bySubcontract, 0);
  if (waiver)
    known = joinDemands('any', [known, { type: 'unread', words: haystack.quote(waiver) }]);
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
export function readDemands(haystack: Haystack, lots: LotMap, isCurrent: (span: Span) => boolean) {
  const mentions = demandMentions(haystack)
    .map((one): Placed => Object.assign(one, haystack.spanOf(one.from, one.to)))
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
        haystack,
        some.toSorted((a, b) => a.from - b.from),
      ),
    );
    byLot.set(key, joinDemands('all', [general, particular]));
    for (const one of own) spans.add(one);
  }
  return { common: demandOf(haystack, common), byLot, spans: [...spans] };
}
