import { z } from 'zod';

const text = z.string().nullable();

/** A qualification (资质) or a licence (许可证) that a bidder must hold. */
export const certificate = z.object({
  type: z.enum(['qualification', 'licence']),
  name: z.string(),
  /** A 分项, a design specialty, or a licence's class. */
  subtype: text,
  /** The lowest grade accepted: 特级, 一级, 甲级 and so on. */
  grade: text,
});
export type Certificate = z.output<typeof certificate>;

/** Words that demand something which we cannot name. No company is known to meet or fail them. */
export const unreadDemand = z.object({ type: z.literal('unread'), words: z.string() });

/** In an amendment that adds to a call's demand, this stands for that demand. */
export const earlierDemand = { type: 'unread', words: '原公告的资质要求' } as const;

export type DemandLeaf = Certificate | z.output<typeof unreadDemand>;

/** `unclear` is all-of or any-of, and the notice does not say which. */
const join = z.enum(['all', 'any', 'unclear']);
export type Join = z.output<typeof join>;
export const joinLabels: Record<Join, string> = { all: '且', any: '或', unclear: '和/或' };
export type Expression<Leaf> = Leaf | { type: Join; of: Expression<Leaf>[] };

/** What a bidder must hold. Joins go no deeper than `deepestDemand`. */
export type Demand = Expression<DemandLeaf>;

export const deepestDemand = 4;

/** Bounded rather than recursive, so that its JSON Schema needs no references. */
export function expressionOf<Leaf>(leaf: z.ZodType<Leaf, Leaf>) {
  let schema: z.ZodType<Expression<Leaf>, Expression<Leaf>> = leaf;
  for (let depth = 0; depth < deepestDemand; depth++)
    schema = z.union([leaf, z.object({ type: join, of: z.array(schema).min(1) })]);
  return schema;
}

export const demand: z.ZodType<Demand, Demand> = expressionOf(z.union([certificate, unreadDemand]));

export function leavesOf<Leaf extends { type: DemandLeaf['type'] } = DemandLeaf>(
  asked: Expression<Leaf> | null | undefined,
): Leaf[] {
  if (!asked) return [];
  return 'of' in asked ? asked.of.flatMap((part) => leavesOf<Leaf>(part)) : [asked];
}

export const certificatesOf = (asked: Demand | null | undefined) =>
  leavesOf<DemandLeaf>(asked).filter((leaf) => leaf.type !== 'unread');

const depthOf = (asked: Demand): number =>
  'of' in asked ? 1 + Math.max(...asked.of.map(depthOf)) : 0;

/** `公路交通工程专业承包(公路机电工程分项) 二级` */
export function nameCertificate(one: {
  name: string;
  subtype?: string | null;
  grade: string | null;
}) {
  return `${one.name}${one.subtype ? `(${one.subtype})` : ''}${one.grade ? ` ${one.grade}` : ''}`;
}

/** `（甲 二级 或 乙 三级）且 丙` */
export function describeDemand(asked: Demand): string {
  if (asked.type === 'unread') return `“${asked.words}”`;
  if (!('of' in asked)) return nameCertificate(asked);
  return asked.of
    .map((part) => ('of' in part ? `（${describeDemand(part)}）` : describeDemand(part)))
    .join(` ${joinLabels[asked.type]} `);
}

/** The plainest expression for these parts: no repeats, and no join of one part or inside its like. */
export function joinDemands(type: Join, parts: (Demand | null | undefined)[]): Demand | null {
  const flat = parts.flatMap((part) => (!part ? [] : part.type === type ? part.of : [part]));
  const of = [...new Map(flat.map((part) => [describeDemand(part), part])).values()].map(
    (part): Demand =>
      depthOf(part) < deepestDemand ? part : { type: 'unread', words: describeDemand(part) },
  );
  return of.length > 1 ? { type, of } : (of[0] ?? null);
}
