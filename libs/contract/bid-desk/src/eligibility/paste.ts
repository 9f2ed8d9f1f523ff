import { call } from '@tw/contract';
import { z } from 'zod';

/** The columns of each list that can be pasted, in the order of the example. */
export const pasteColumns = {
  qualifications: { name: '资质名称', grade: '等级', expiresOn: '有效期至' },
  people: {
    name: '姓名',
    discipline: '专业',
    grade: '等级',
    safetyB: 'B证',
    title: '职称',
    expiresOn: '有效期至',
    busyUntil: '在建至',
  },
  pastWork: {
    name: '项目名称',
    kind: '工程类别',
    amountFen: '合同金额',
    size: '规模',
    completedOn: '竣工日期',
    signedOn: '签约日期',
    manager: '项目经理',
  },
  registrations: { province: '省份', city: '城市', expiresOn: '有效期至' },
} as const;
export type PastedList = keyof typeof pasteColumns;

export const maxPastedColumns = 40;

/** For each column, its key in `pasteColumns`, or null where it is left out. */
const fields = z.array(z.string().max(20).nullable()).max(maxPastedColumns);
const sumUnit = z.enum(['元', '万元']);

const paste = z.object({
  list: z.enum(Object.keys(pasteColumns) as PastedList[]),
  text: z.string().max(200_000, '一次最多粘贴 20 万字，请分几次粘贴'),
  /** Overrules what the headers or the cells suggest. */
  fields: fields.optional(),
  /** Of sums that name none, in a column that names none. */
  unit: sumUnit.optional(),
});
export type Paste = z.output<typeof paste>;

const pasteReading = z.object({
  fields,
  /** Each column's header, or else its first cell. */
  heads: z.array(z.string()),
  /** The unit that was assumed, where any sum needed one. */
  unit: sumUnit.nullable(),
  /** Of the sound rows, with only the fields whose cells say something. */
  entries: z.array(z.record(z.string(), z.unknown())),
  faults: z.array(z.object({ row: z.number().int(), message: z.string() })),
});
export type PasteReading = z.output<typeof pasteReading>;

export const readPaste = call({
  method: 'POST',
  path: '/workbench/api/standing/paste',
  summary:
    'Reads rows copied from a spreadsheet, and stores nothing; only qualifications need no right',
  access: 'member',
  input: paste,
  output: pasteReading,
});

/** As a spreadsheet names it: A, B, … AA. */
export const columnLetter = (at: number) =>
  (at < 26 ? '' : 'A') + String.fromCharCode(65 + (at % 26));
