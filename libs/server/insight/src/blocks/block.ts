import type { NoticeLookups } from '@tw/server-notices';
import { partyRole, shanghaiDayNumber } from '@tw/vocabulary';

/** Notices are packed, and derived from, in blocks of this many consecutive ids. */
export const blockSize = 1024;

export const blockOf = (noticeId: number) => Math.floor(noticeId / blockSize);

export const idsOf = (block: number) => ({
  first: block * blockSize,
  last: (block + 1) * blockSize - 1,
});

/** Columns whose values are places in a list of labels. */
export const labelColumns = ['province', 'city', 'industry'] as const;

/** One entry for each notice. Unknown is 0 in a column of integers, and NaN in the others. */
export const emptyColumns = (size: number) => ({
  /** 0 where the id is not that of a tender notice. */
  projectId: new Int32Array(size),
  /** Days since 1970 in Shanghai. */
  day: new Int32Array(size),
  province: new Int32Array(size),
  /** Labelled as in a query: 江苏省/南京市. */
  city: new Int32Array(size),
  industry: new Int32Array(size),
  owner: new Int32Array(size),
  agent: new Int32Array(size),
  publishedAt: new Float64Array(size),
  /** The amounts that count at this notice and nowhere else. */
  budgetFen: new Float64Array(size),
  awardFen: new Float64Array(size),
  /** How many lots that budget is for, where the notice lists them. */
  lots: new Uint16Array(size),
});

export type Columns = ReturnType<typeof emptyColumns>;
export const columnNames = Object.keys(emptyColumns(0)) as (keyof Columns)[];

/** Numbers labels in the order that they are met. 0 is unknown. */
export class Labels {
  readonly all: (string | null)[] = [null];
  private readonly codes = new Map<string | null, number>([[null, 0]]);

  codeOf(label: string | null): number {
    if (!this.codes.has(label)) this.codes.set(label, this.all.push(label) - 1);
    return this.codes.get(label) ?? 0;
  }
}

function packParties(rows: Awaited<ReturnType<NoticeLookups['countable']>>['parties']) {
  const lots = new Labels();
  const won = [...rows.entries()].filter(([, { countedWin }]) => countedWin === 1);
  return {
    /** Those of one notice lie side by side. */
    parties: {
      noticeId: Int32Array.from(rows, (row) => row.noticeId),
      organisationId: Int32Array.from(rows, (row) => row.organisationId),
      /** A place in `partyRole.options`. */
      role: Uint8Array.from(rows, (row) => partyRole.options.indexOf(row.role)),
      offer: Uint16Array.from(rows, (row) => row.offer),
      /** Equal for the same lot. */
      lot: Uint16Array.from(rows, (row) => lots.codeOf(row.lot)),
    },
    /** One entry for each firm of each counted win. */
    wins: {
      /** A place in `parties`. */
      party: Int32Array.from(won, ([party]) => party),
      /** The size of the consortium, or 1. */
      members: Uint16Array.from(won, ([, row]) => row.members),
      fen: Float64Array.from(won, ([, row]) => row.countedFen ?? NaN),
    },
  };
}

export async function readBlock(lookups: NoticeLookups, block: number) {
  const { first } = idsOf(block);
  const countable = await lookups.countable(idsOf(block));
  const labels = new Labels();
  const columns = emptyColumns(blockSize);
  for (const { id, province, city, publishedAt, ...row } of countable.rows) {
    const at = id - first;
    columns.projectId[at] = row.projectId;
    columns.day[at] = publishedAt === null ? 0 : shanghaiDayNumber(publishedAt);
    columns.province[at] = labels.codeOf(province);
    columns.city[at] = labels.codeOf(province && city && `${province}/${city}`);
    columns.industry[at] = labels.codeOf(row.industry);
    columns.publishedAt[at] = publishedAt ?? NaN;
    columns.budgetFen[at] = row.countedBudgetFen ?? NaN;
    columns.awardFen[at] = row.countedAwardFen ?? NaN;
  }

  for (const { id, count } of countable.lots) columns.lots[id - first] = count;

  const { parties, wins } = packParties(countable.parties);
  parties.noticeId.forEach((id, at) => {
    const role = partyRole.options[parties.role[at] ?? 0];
    if (role === 'owner' || role === 'agent')
      columns[role][id - first] = parties.organisationId[at] ?? 0;
  });
  return { labels: labels.all, columns, parties, wins };
}

export type Block = Awaited<ReturnType<typeof readBlock>>;
