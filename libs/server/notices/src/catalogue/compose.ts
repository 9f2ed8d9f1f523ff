import { dayMs, grouped, type Collection, type NoticeCorrection } from '@tw/contract';
import { checkFacts } from '@tw/notice-reader';
import { complete, overlay } from '../records/layers';
import type { Facts, NoticeRecord, RecordColumns } from '../records/notice-record';
import { readingOf } from '../records/reading';
import { sourceOf } from '../records/source';
import { cleanRecord, type Statement } from '../records/statement';

type ReadRecord = Statement & { reading: RecordColumns };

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

/** A row that names winners is a result, even where its title is only the project's name. */
function kindByColumns({ awards, candidates }: RecordColumns, read: RecordColumns): RecordColumns {
  if (read.kind !== undefined && read.kind !== 'tender') return {};
  if (awards) return { kind: 'award' };
  return candidates ? { kind: 'candidates' } : {};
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

/** With one winner, to correct the sum awarded is to correct its price, and the other way round. */
function pathsOf({ deadlines = {}, ...rest }: RecordColumns) {
  const paths = [...Object.keys(rest), ...Object.keys(deadlines).map((key) => `deadlines.${key}`)];
  const isPriced = rest.awardFen !== undefined || rest.awards?.some((one) => one.priceFen !== null);
  return new Set(isPriced ? [...paths, 'awardFen', 'awards'] : paths);
}

/**
 * Field by field: a correction beats a column, and a column the text. The first site with a body
 * leads, and the others fill its gaps. `records` are in the order of their storing.
 */
export function composeNotice<Record extends ReadRecord>(
  records: Record[],
  now: number,
  correction: NoticeCorrection = {},
): Composed & { lead: Record } {
  const sources = [...grouped(records, ({ identity }) => identity).values()].map(sourceOf);
  const first = sources.find(({ lead }) => lead.bodyDigest !== null) ?? sources[0];
  if (!first) throw new RangeError('A notice needs a record.');
  const weakestFirst = [...sources.filter((source) => source !== first).reverse(), first];

  const dates = sources
    .flatMap(({ publishedAt }) => publishedAt ?? [])
    .filter((at) => at <= now + clockSlackMs);
  const earliest = dates.length > 0 ? Math.min(...dates) : null;
  const { title = first.lead.title, publishedAt = earliest, ...corrected } = correction;

  const layered = (layers: RecordColumns[]) =>
    withoutFarDeadlines(layers.reduce(overlay, {}), publishedAt ?? now);
  const read = layered(
    weakestFirst.flatMap(({ weighed }) => weighed.map(({ reading }) => reading)),
  );
  const columns = layered(weakestFirst.map((source) => source.columns));
  const said = [read, kindByColumns(columns, read), columns].reduce(overlay);
  const { awards = said.awards, candidates = said.candidates } = corrected;
  const facts = complete({
    ...overlay(said, corrected),
    ...(awards && { awards }),
    ...(candidates && { candidates }),
  });
  const above = corrected.awards || corrected.awardFen !== undefined ? corrected : columns;

  return {
    collection: first.lead.collection,
    title,
    publishedAt,
    facts: checkFacts(withOnePrice(facts, above), publishedAt, pathsOf(corrected)),
    lead: first.lead,
  };
}

/** The notice that one record would make by itself. Nothing is stored. */
export function readRecord(record: NoticeRecord, now: number) {
  const clean = cleanRecord(record);
  const { title, publishedAt, facts } = composeNotice(
    [{ ...clean, reading: readingOf(clean).reading }],
    now,
  );
  return { url: clean.url, title, publishedAt, facts };
}
