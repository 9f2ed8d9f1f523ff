import type { HeldQualification } from '@tw/contract';
import type { Wanted } from './demand';

/** `unsure`: the trade may be right, but that or the grade cannot be told. */
export type Cover = 'covers' | 'unsure' | 'tooLow' | 'other';

/** Each from the highest down. No rule converts one scale into the other. */
const scales = [
  ['特级', '一级', '二级', '三级', '四级'],
  ['甲级', '乙级', '丙级', '丁级'],
];

/**
 * A comprehensive qualification stands for every trade and grade of its line. Water, road and
 * civil-defence supervision are licensed by other ministries, whose tenders may not accept it.
 */
const comprehensive: Record<string, { line: RegExp; doubtful?: RegExp }> = {
  工程监理综合资质: { line: /监理$/, doubtful: /^(?:水利工程|水土保持|公路|水运|人防)/ },
  工程设计综合资质: { line: /设计$/ },
  工程勘察综合资质: { line: /勘察$/ },
};

/** A certificate entered by its line alone, such as 工程设计企业资质证书, may be for any of its trades. */
const lineAlone = /^(?:工程)?(施工总承包|专业承包|监理|设计|勘察)(?:企业)?(?:资质)?(?:证书)?$/;

function gradeCover(held: string | null, wanted: string | null): Cover {
  if (wanted === null || held === wanted) return 'covers';
  const scale = scales.find((grades) => grades.includes(wanted));
  if (held === null || !scale?.includes(held)) return 'unsure';
  return scale.indexOf(held) < scale.indexOf(wanted) ? 'covers' : 'tooLow';
}

/** Both go by today's names. */
export function coverOf(held: Pick<HeldQualification, 'name' | 'grade'>, wanted: Wanted): Cover {
  const wide = Object.hasOwn(comprehensive, held.name) ? comprehensive[held.name] : undefined;
  if (held.name === wanted.name) return wide ? 'covers' : gradeCover(held.grade, wanted.grade);
  const line = lineAlone.exec(held.name)?.[1];
  if (line && wanted.name.endsWith(line)) return 'unsure';
  if (!wide?.line.test(wanted.name)) return 'other';
  return wide.doubtful?.test(wanted.name) ? 'unsure' : 'covers';
}
