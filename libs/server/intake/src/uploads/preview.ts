import { importField, importUnits, uploadLimits, type UploadReport } from '@tw/contract-intake';
import { type NoticeRecord, readRecord } from '@tw/server-notices';
import { distinct } from '@tw/vocabulary';
import { planColumns } from '../columns/column-plan';
import { fieldsOf } from '../columns/name-meanings';
import type { Row } from '../files/entry';
import type { ImportReport, Remark } from '../imports/import-report';
import type { ImportInput, ReadOptions, SeenRow } from '../imports/inputs';
import { wordsOf } from '../problems/import-problems';
import { cleanLine } from '../rows/cell-values';
import { cellText } from './cell-text';

const shown = { notices: 5, samples: 3, sampleChars: 60, remarks: 50 };
/** The rows of each sheet from which samples are taken. */
const sampledRows = 50;

const remarks = (listed: Remark[], total = listed.length) => ({
  total,
  items: listed
    .slice(0, shown.remarks)
    .map((remark) => ({ row: remark.row, sheet: remark.sheet, reason: wordsOf(remark).zh })),
});

const columnInDoubt = ({ code, params }: Remark) =>
  code === 'unitUnknown' || code === 'unitsMixed' || code === 'unitBelied' ? params.column : null;

function previewOf(record: NoticeRecord, now: number) {
  const { title, publishedAt, facts } = readRecord(record, now);
  const { kind, buyer, budgetFen, awardFen } = facts;
  const place = [...new Set([facts.province, facts.city])].join('');
  const winners = facts.awards.flatMap(({ members }) => members).slice(0, 5);
  return { title, kind, publishedAt, place, buyer, budgetFen, awardFen, winners };
}

/** Gathers, while a file is read, what an editor needs to judge how it is understood. */
export function createPreview(input: ImportInput, options: ReadOptions, now: number) {
  const samples = new Map<string, Set<string>>();
  const sampled = new Map<string | undefined, number>();
  const records: NoticeRecord[] = [];
  const answered = new Map<string, string>();
  const planOf = (names: string[]) =>
    planColumns({ names, cellsOf: () => [], latestOf: () => [] }, options);

  /** False once the sheet has given enough rows. */
  function sample(values: Row, sheet?: string) {
    const rows = sampled.get(sheet) ?? 0;
    sampled.set(sheet, rows + 1);
    for (const [name, value] of Object.entries(values)) {
      if (!samples.has(name) && samples.size < uploadLimits.columns) samples.set(name, new Set());
      const known = samples.get(name);
      if (!known || known.size === shown.samples || (rows >= sampledRows && known.size > 0))
        continue;
      const text = cleanLine(cellText(value).slice(0, 1000)).slice(0, shown.sampleChars);
      if (text) known.add(text);
    }
    return rows < sampledRows;
  }

  /** With no known title column, no header is found. The likeliest one lets the editor name the column. */
  async function sampleUnderAnyHeader(leastColumns: number) {
    const score = (names: string[]) =>
      names.filter(Boolean).length < leastColumns ? 0 : 1 + planOf(names).fields.size;
    for await (const entry of input.entries(score))
      if ('values' in entry && !sample(entry.values, entry.sheet)) return;
  }

  return {
    see({ entry, plan, importable }: SeenRow) {
      for (const [name, unit] of plan?.answered ?? []) answered.set(name, unit);
      if ('values' in entry) sample(entry.values, entry.sheet);
      if (importable && 'record' in importable && records.length < shown.notices)
        records.push(importable.record);
    },

    async report(outcome: ImportReport): Promise<UploadReport> {
      for (const leastColumns of [3, 2, 1])
        if (samples.size === 0) await sampleUnderAnyHeader(leastColumns);
      const plan = planOf([...samples.keys()]);
      const as = outcome.columns[0]?.as ?? plan.kind;
      const guessed = [...plan.fields].flatMap(([field, columns]) =>
        columns.map(({ name }) => [name, field] as const),
      );
      const used = outcome.columns.flatMap((use) => Object.entries(use.used));
      const fieldOf = new Map<string, string>(used.length > 0 ? used : guessed);
      const { read, added, updated, unchanged } = outcome;

      return {
        ...{ read, added, updated, unchanged, as, fields: fieldsOf(as) },
        remembered: outcome.columns.some((use) => use.remembered),
        unitQuestions: distinct([...outcome.warnings.map(columnInDoubt), ...answered.keys()]).map(
          (name) => ({
            name,
            answer: importUnits.find((unit) => unit === answered.get(name)) ?? null,
          }),
        ),
        rejected: remarks(outcome.rejected),
        warnings: remarks(outcome.warnings, outcome.warningCount),
        skipped: remarks(outcome.skipped),
        columns: [...samples].map(([name, texts]) => ({
          name,
          // A column that gives several fields lists its main one first.
          field: importField.safeParse(fieldOf.get(name)?.split(' ')[0]).data ?? null,
          samples: [...texts],
        })),
        notices: records.map((record) => previewOf(record, now)),
      };
    },
  };
}
