import type { NoticeCorrection } from '@tw/contract-curation';
import { checkFacts, parseRegion } from '@tw/notice-reader';
import { dayMs, grouped, judgedKinds, type Collection } from '@tw/vocabulary';
import { correctedPaths, withCorrectedLots } from '../decisions/corrected';
import { complete, overlay, overlayVersion, stated } from '../records/layers';
import type { Facts, NoticeRecord, RecordColumns } from '../records/notice-record';
import { readingOf } from '../records/reading';
import { sourceOf } from '../records/source';
import { cleanRecord, type Statement } from '../records/statement';
import { revisedIn } from '../terms/revisions';

type ReadRecord = Statement & { id?: number; batchId?: number; reading: RecordColumns };

/** A notice as its own records and corrections make it, before its project has a say. */
export interface Composed {
  collection: Collection;
  title: string;
  publishedAt: number | null;
  facts: Facts;
}

/** How far ahead of the clock a publication date may be. */
export const clockSlackMs = 2 * dayMs;
const longestCallMs = 3 * 365 * dayMs;

/** A mistyped year would pin a notice to the top, or keep it open, for ever. */
function withoutFarDeadlines(
  { deadlines = {}, ...rest }: RecordColumns,
  from: number,
): RecordColumns {
  const near = Object.entries(deadlines).filter(
    ([, at]) => at !== null && at <= from + longestCallMs,
  );
  return { ...rest, deadlines: Object.fromEntries(near) };
}

/** Where a title is only the project's name, the columns that its row fills tell the kind. */
function kindByColumns(title: string, columns: RecordColumns, read: RecordColumns): RecordColumns {
  const { awards, candidates, awardFen, deadlines } = columns;
  if (read.kind !== undefined && read.kind !== 'tender') return {};
  if (awards) return { kind: 'award' };
  if (candidates) return { kind: 'candidates' };
  if (/公[告示]|记录/.test(title)) return {};
  if (awardFen) return { kind: 'award' };
  return (deadlines?.bids ?? deadlines?.documents) ? { kind: 'tender' } : {};
}

/** The reader does not see a buyer that only a column names, and such a name often holds the place. */
function regionByBuyer({ buyer }: RecordColumns, said: RecordColumns): RecordColumns {
  if (!buyer || said.city) return {};
  const region = parseRegion(buyer, said.province);
  return region.province === (said.province ?? region.province) ? stated(region) : {};
}

/** With one winner, the sum awarded and that winner's price are one fact. */
function withOnePrice(facts: Facts, above: RecordColumns): Facts {
  const [only, ...others] = facts.awards;
  if (!only || others.length > 0) return facts;
  const awardFen =
    above.awardFen === undefined
      ? (above.awards?.[0]?.priceFen ?? facts.awardFen ?? only.priceFen)
      : above.awardFen;
  const awardRate = facts.awardRate ?? only.rate;
  return {
    ...facts,
    awardFen,
    awardRate,
    awards: [{ ...only, priceFen: awardFen, rate: only.rate ?? awardRate }],
  };
}

/**
 * Field by field: a correction beats a column, and a column the text. The first site with a body
 * leads, and the others fill its gaps. `records` are in the order of their storing.
 */
function composeVersion<Record extends ReadRecord>(
  records: Record[],
  now: number,
  correction: NoticeCorrection,
): Composed & { lead: Record } {
  const sources = [...grouped(records, ({ identity }) => identity).values()].map(sourceOf);
  const first = sources.find(({ lead }) => lead.bodyDigest !== null) ?? sources[0];
  if (!first) throw new RangeError('A notice needs a record.');
  const weakestFirst = [...sources.filter((source) => source !== first).reverse(), first];

  const dates = sources
    .flatMap(({ publishedAt }) => publishedAt ?? [])
    .filter((at) => at <= now + clockSlackMs);
  const earliest = dates.length > 0 ? Math.min(...dates) : null;
  const { title = first.lead.title, publishedAt = earliest, lots: _, ...corrected } = correction;

  const layered = (layers: RecordColumns[]) =>
    withoutFarDeadlines(layers.reduce(overlay, {}), publishedAt ?? now);
  const read = layered(
    weakestFirst.map(({ weighed }) => weighed.map(({ reading }) => reading).reduce(overlayVersion)),
  );
  const columns = layered(weakestFirst.map((source) => source.columns));
  const given = [read, kindByColumns(title, columns, read), columns].reduce(overlay);
  const said = { ...regionByBuyer(columns, given), ...given };
  const { awards = said.awards, candidates = said.candidates } = corrected;
  const trusted = correctedPaths(correction);
  const facts = complete({
    ...overlay(said, corrected),
    ...(awards && { awards }),
    ...(candidates && { candidates }),
    ...(trusted.has('awardFen') && { priceConfirmed: true }),
  });
  const above = corrected.awards || corrected.awardFen !== undefined ? corrected : columns;

  return {
    collection: first.lead.collection,
    title,
    publishedAt,
    facts: checkFacts(
      withOnePrice(withCorrectedLots(facts, correction), above),
      publishedAt,
      trusted,
    ),
    lead: first.lead,
  };
}

/** A page that changes on every visit is compared in its latest versions only. */
const mostRevisions = 10;

/** A row about a page is no new version of it, and neither are the rows that one table gives to its lots. */
const supersedes = (later: ReadRecord, earlier: ReadRecord) =>
  (later.bodyDigest === null) === (earlier.bodyDigest === null) &&
  (later.bodyDigest !== earlier.bodyDigest || later.batchId !== earlier.batchId);

/** The notice that its records make, with what its page changed each time that it came again. */
export function composeNotice<Record extends ReadRecord>(
  records: Record[],
  now: number,
  correction: NoticeCorrection = {},
): Composed & { lead: Record } {
  const notice = composeVersion(records, now, correction);
  const versions = records.filter(({ identity }) => identity === notice.lead.identity);
  if (versions.length < 2 || !judgedKinds.includes(notice.facts.kind)) return notice;

  const factsBefore = (end: number) =>
    composeVersion(versions.slice(0, end), now, correction).facts;
  const revisions = versions.flatMap((version, at) => {
    const isLate = at >= versions.length - mostRevisions;
    if (!isLate || !versions.slice(0, at).some((earlier) => supersedes(version, earlier)))
      return [];
    const changes = revisedIn(factsBefore(at), factsBefore(at + 1));
    return changes.length > 0 ? { recordId: version.id ?? 0, changes } : [];
  });
  return revisions.length > 0 ? { ...notice, facts: { ...notice.facts, revisions } } : notice;
}

/** The notice that one record would make by itself. Nothing is stored. */
export function readRecord(record: NoticeRecord, now: number) {
  const clean = cleanRecord(record);
  const { reading, content } = readingOf(clean);
  const { title, publishedAt, facts } = composeNotice([{ ...clean, reading }], now);
  return { url: clean.url, title, publishedAt, facts, text: content?.body.text ?? '' };
}
