import { joinDemands, type Certificate, type Demand } from '@tw/vocabulary';
import { pattern } from '../values/patterns';
import type { Trades } from './catalogue';

/** A firm is qualified in one line of business, so alternatives are mostly of one line. */
export type Line = '施工' | '监理' | '设计' | '勘察' | '许可' | '其他';

/** Words that name a certificate, or several sub-types of one. */
export interface Mention {
  demand: Demand;
  line: Line;
  /** Written with no 承包, as the grades of builders' licences are too. */
  isTerse?: boolean;
  /** It follows another trade in a list that has one grade: 建筑或市政工程施工总承包三级. */
  sharesGrade?: boolean;
  from: number;
  to: number;
}

const [written, plain] = ['壹贰貳叁叄参肆伍12345', '一二二三三三四五一二三四五'];

export const gradeOf = (level: string | undefined) =>
  level ? `${plain[written.indexOf(level)] ?? level}级` : null;

export function tradeList(trades: Trades) {
  const entries = Object.entries(trades).map(([name, others]) => ({
    name,
    words: `${name}|${others}`,
  }));
  const exact = entries.map(({ name, words }) => ({
    name,
    words: new RegExp(`^(?:${words})(?:工程)?$`),
  }));
  return {
    words: new RegExp(entries.map(({ words }) => words).join('|')),
    nameOf: (trade: string) => exact.find(({ words }) => words.test(trade))?.name,
  };
}

const orAbove =
  /[()[\]【】]|含[一二三壹贰叁叄甲乙丙]?级?|[及或]其?(?:者)?以上|以上|资质|等级|级别|证书|标准|企业|专业(?!承包)|施工(?!总)|(?<=承包)施工总承包|(?<=总承包)[或/]专业承包|工程|(?:公路)?(?:安全设施|机电工程)分项|公路(?:安全设施|机电工程)|[的为:·/_“”《》<>,等-]/;

/** What stands between a trade and its grade. */
export const padding = pattern`(?:${orAbove}|\([^()]{1,24}\)){0,7}`;

export const qualification = (name: string, grade: string | null): Certificate => ({
  type: 'qualification',
  name,
  subtype: null,
  grade,
});

/** The certificate once for each sub-type that its words name: all of them, unless the words say 或. */
export function withSubtypes(one: Certificate, words: string, subtypes: Trades = {}): Demand {
  const said = words.replace(/\([^()]*除外[^()]*\)|\(除[^()]*\)/g, '');
  const named = Object.entries(subtypes).filter(([, spellings]) =>
    new RegExp(spellings).test(said),
  );
  const parts = named.map(([subtype]) => ({ ...one, subtype }));
  return joinDemands(/或(?!其?以上)/.test(said) ? 'any' : 'all', parts) ?? one;
}
