import type { Certificate, Holding } from '@tw/vocabulary';

/** `unsure`: the trade may be right, but that, the sub-type or the grade cannot be told. */
export type Cover = 'covers' | 'unsure' | 'tooLow' | 'other';

/** Each from the highest down. No rule converts one scale into another. */
const scales = [
  ['特级', '一级', '二级', '三级', '四级', '五级'],
  ['甲级', '乙级', '丙级', '丁级'],
  ['A级', 'B级', 'C级'],
];

/**
 * A comprehensive qualification stands for every trade and grade of its line. Water, road and
 * civil-defence supervision are licensed by other ministries, whose tenders may not accept it.
 */
const comprehensive = new Map<string, { line: RegExp; doubtful?: RegExp }>([
  ['施工综合资质', { line: /承包$/, doubtful: /专业承包$/ }],
  ['工程监理综合资质', { line: /监理$/, doubtful: /^(?:水利工程|水土保持|公路|水运|人防)/ }],
  ['工程设计综合资质', { line: /设计$/ }],
  ['工程勘察综合资质', { line: /勘察$/ }],
]);

/** Classes of pressure piping that include others. */
const widerClasses = new Map([
  ['GA1', ['GA2']],
  ['GC1', ['GC2', 'GC3']],
  ['GC2', ['GC3']],
  ['GCD', ['GC2', 'GC3']],
]);

/** A certificate named by its line alone, such as 工程设计企业资质证书, may be for any of its trades. */
const lineAlone = /^(?:工程)?(施工总承包|专业承包|监理|设计|勘察)(?:企业)?(?:资质)?(?:证书)?$/;
const isOfLine = (alone: string, other: string) => {
  const line = lineAlone.exec(alone)?.[1];
  return line !== undefined && other.endsWith(line);
};

const stockWords = /工程|施工|总?承包|专业|行业|资质|证书|许可证?|企业|设施|安装/g;

/** An entry that we don't know may be any licence, or a misspelling of a trade whose words it shares. */
function mayBe(held: Holding, wanted: Certificate) {
  if (wanted.type === 'licence' || wanted.subtype !== null) return true;
  const [own, asked = ''] = [held.name, wanted.name].map((name) => name.replace(stockWords, ''));
  return [...asked].some((_, at) => at > 0 && own?.includes(asked.slice(at - 1, at + 1)));
}

function gradeCover(held: string | null, wanted: string | null): Cover {
  if (wanted === null || held === wanted) return 'covers';
  const scale = scales.find((grades) => grades.includes(wanted));
  if (held === null || !scale?.includes(held)) return 'unsure';
  return scale.indexOf(held) < scale.indexOf(wanted) ? 'covers' : 'tooLow';
}

/** A design qualification with no specialty is for the whole industry, once the company has said so. */
function subtypeCover({ subtype }: Holding, wanted: Certificate, isListed: boolean): Cover {
  const isDesign = wanted.name.endsWith('行业设计');
  if (subtype === wanted.subtype) return 'covers';
  if (wanted.subtype === null) return isDesign ? 'unsure' : 'covers';
  if (subtype === null) return isDesign && isListed ? 'covers' : 'unsure';
  return widerClasses.get(subtype)?.includes(wanted.subtype) ? 'covers' : 'other';
}

export function coverOf(held: Holding, wanted: Certificate, licencesListed: boolean): Cover {
  const wide = comprehensive.get(held.name);
  if (held.name === wanted.name) {
    if (wide) return 'covers';
    const [subtype, grade] = [
      subtypeCover(held, wanted, licencesListed),
      gradeCover(held.grade, wanted.grade),
    ];
    return subtype !== 'other' && grade !== 'covers' ? grade : subtype;
  }
  if (isOfLine(held.name, wanted.name) || isOfLine(wanted.name, held.name)) return 'unsure';
  if (!held.known) return mayBe(held, wanted) ? 'unsure' : 'other';
  if (wanted.type === 'licence' || !wide?.line.test(wanted.name)) return 'other';
  return wide.doubtful?.test(wanted.name) ? 'unsure' : 'covers';
}
