import { call, edit, forDataEditors } from '@tw/contract';
import {
  factFields,
  fen,
  id,
  instant,
  noticeKind,
  optionalLine,
  requirements,
  statedReason,
  terms,
  type FactField,
  type NoticeFacts,
} from '@tw/vocabulary';
import { z } from 'zod';

const text = (most: number) =>
  z.string().trim().min(1, '内容不能为空').max(most, `内容不能超过 ${most} 个字`);
const name = text(200);
const time = instant.min(0).max(Date.UTC(2100, 0));

function schemaOf(field: FactField): z.ZodType {
  switch (field.type) {
    case 'money':
      return fen;
    case 'time':
      return time;
    case 'count':
      return z
        .number()
        .int()
        .min(1, `${field.label}至少为 1`)
        .max(field.most, `${field.label}过大`);
    case 'choice':
      return z.enum(Object.keys(field.choices), `请从列表中选择${field.label}`);
    case 'flag':
      return z.boolean();
    default:
      return field.type === 'line' ? name : text(2000);
  }
}

type ShapeOf<Facts> = { [Name in keyof Facts]: z.ZodType<Facts[Name], Facts[Name]> };

/** The declared facts whose paths begin with `prefix`. Each may be set to unknown. */
const declared = <Facts>(prefix: string, isMeant: (name: string) => boolean = () => true) =>
  Object.fromEntries(
    Object.values(factFields).flatMap((field) => {
      const rest = field.path.slice(prefix.length);
      const isHere = field.path.startsWith(prefix) && !rest.includes('.') && isMeant(rest);
      return isHere ? [[rest, schemaOf(field).nullable()]] : [];
    }),
  ) as unknown as ShapeOf<Facts>;

type Singles<Facts> = {
  [Name in keyof Facts as Facts[Name] extends object ? never : Name]: Facts[Name];
};

/** What the server makes of typed clauses. */
const clauseReadings = requirements.pick({ demand: true, manager: true, track: true });
export type ReadClauses = z.output<typeof clauseReadings>;

const nested = {
  deadlines: z.strictObject(declared<NoticeFacts['deadlines']>('deadlines.')).partial(),
  requirements: z
    .strictObject({
      ...declared<Singles<NoticeFacts['requirements']>>('requirements.'),
      ...clauseReadings.shape,
      waived: requirements.shape.waived,
    })
    .partial(),
};

/** Only what is corrected of the lot with this name. Null leaves a term to what holds for all lots. */
const lotCorrection = z
  .strictObject({
    ...declared<Singles<z.output<typeof terms>>>('', (field) => field in terms.shape),
    ...nested,
    removed: z.boolean(),
  })
  .partial()
  .extend({ name });
export type LotCorrection = z.output<typeof lotCorrection>;

const offer = z.object({
  members: z.array(name).min(1).max(20),
  lot: name.nullable().default(null),
  priceFen: fen.nullable().default(null),
  rate: name.nullable().default(null),
});

/** Values that stand above whatever the sources say. Null says that the fact is unknown. */
export const noticeCorrection = z
  .strictObject({
    title: z.string().trim().min(1, '标题不能为空').max(500, '标题不能超过 500 个字'),
    publishedAt: time.nullable(),
    ...declared<Singles<NoticeFacts> & Record<'stage' | 'projectType', string | null>>(''),
    kind: noticeKind,
    ...nested,
    lots: z.array(lotCorrection).max(500),
    candidates: z
      .array(offer.extend({ rank: z.number().int().min(1).nullable().default(null) }))
      .max(500),
    awards: z.array(offer).max(500),
  })
  .partial();
export type NoticeCorrection = z.output<typeof noticeCorrection>;

function picked(like: object, from: object = {}): object {
  return Object.fromEntries(
    Object.entries(like).map(([field, value]: [string, unknown]) => {
      const own: unknown = Reflect.get(from, field);
      return [field, field in nested ? picked(value as object, own as object) : (own ?? null)];
    }),
  );
}

/** What a notice holds in the fields that these values would correct. */
export function valuesLike(
  { lots, ...values }: NoticeCorrection,
  { title, publishedAt, facts }: { title: string; publishedAt: number | null; facts: NoticeFacts },
) {
  const held = lots?.map((lot) => ({
    ...picked(
      lot,
      facts.lots.find((known) => known.name === lot.name),
    ),
    name: lot.name,
  }));
  return { ...picked(values, { ...facts, title, publishedAt }), ...(held && { lots: held }) };
}

export const correctNotice = edit({
  ...forDataEditors,
  method: 'PUT',
  path: '/workbench/backend/notices/{id}/correction',
  summary: 'Corrects facts of a notice; the correction outlasts later imports and readings',
  audit: 'notice.correct',
  input: z.object({
    id,
    values: noticeCorrection.default({}),
    /** Fields that go back to what the sources say. */
    withdraw: z.array(noticeCorrection.keyof()).max(100).default([]),
    reason: statedReason,
  }),
  merges: {
    lists: { lots: (lot: LotCorrection) => lot.name },
    besides: ['reason', 'withdraw'],
    labels: { values: '', deadlines: '', scope: factFields.scope.label },
  },
});

const clause = optionalLine('条款', 500).default('');
const typedClauses = z.object({ demand: clause, projectManager: clause, pastWork: clause });
export type TypedClauses = z.output<typeof typedClauses>;

export const readClauses = call({
  ...forDataEditors,
  method: 'GET',
  path: '/workbench/backend/clause-reading',
  summary: 'What the reader makes of the words of a demand, for a correction',
  input: typedClauses,
  output: clauseReadings,
});
