import { certificatesOf, type HeldQualification, type Holding } from '@tw/vocabulary';
import { narrow, withoutSpaces } from '../values/characters';
import {
  designSpecialties,
  designTrades,
  generalTrades,
  lettered,
  licences,
  numbered,
  specialistTrades,
  supervisionTrades,
  surveyTrades,
  type Trades,
  trafficWorks,
} from './catalogue';
import { gradeOf } from './mention';
import { certificatesIn } from './qualification-mentions';

const subtypes: Partial<Record<string, Trades>> = {
  [trafficWorks.name]: trafficWorks.subtypes,
  ...Object.fromEntries(
    Object.entries(designSpecialties).map(([name, own]) => [`${name}设计`, own]),
  ),
};

const entry = (name: string, grades: string[], own = subtypes[name]) => ({
  name,
  grades,
  subtypes: Object.keys(own ?? {}),
});
const named = (trades: Trades, suffix: string, grades: string[]) =>
  Object.keys(trades).map((trade) => entry(trade + suffix, grades));

/** The certificates under the names that the reader gives them, with their grades from the highest down. */
export const qualificationFamilies = [
  {
    name: '施工总承包',
    children: [
      ...named(generalTrades, '施工总承包', ['特级', ...numbered]),
      entry('施工综合资质', []),
    ],
  },
  { name: '专业承包', children: named(specialistTrades, '专业承包', numbered) },
  {
    name: '监理',
    children: [entry('工程监理综合资质', []), ...named(supervisionTrades, '监理', lettered)],
  },
  {
    name: '设计',
    children: [entry('工程设计综合资质', []), ...named(designTrades, '设计', lettered)],
  },
  { name: '勘察', children: [entry('工程勘察综合资质', []), ...named(surveyTrades, '', lettered)] },
  {
    name: '许可证及其他',
    children: Object.entries(licences).map(([name, one]) =>
      entry(name, one.grades ?? [], one.subtypes),
    ),
  },
];

const gradeWord =
  /[/(]?(?:(?<!G[A-D])([特一二三四五壹贰叁肆伍甲乙丙丁1-5])级|(?<=\/|暂定)([甲乙丙丁])$|不分等级)\)?/;

/** Registers give a path (施工企业/总承包/房屋建筑工程施工); this says it as a notice would. */
const pathSpellings: [RegExp, string][] = [
  // The design-and-build certificates were exchanged for their trade's specialist one in 2015.
  [/^(?:.*\/)?([^/]+工程)设计与施工(?:一体化)?(?:资质)?$/, '$1专业承包'],
  [/^.*?(总承包|专业承包)\/([^/(]+).*/, '$2$1'],
  [/^监理[^/]*\/(?:专业类\/)?([^/]*综合[^/]*)$/, '监理综合资质'],
  [/^监理[^/]*\/(?:专业类\/)?([^/]+)$/, '$1监理'],
  [/^工程(设计|勘察)[^/]*\/综合$/, '$1综合资质'],
  [/^(?:勘察设计类\/)?(..行业)[^/]*\/(.*)/, '$1($2)设计'],
  [/^工程勘察\/.*(岩土工程勘察)$/, '$1'],
  [/^造价咨询.*/, '造价咨询'],
];

/**
 * One certificate as a register, a member or a notice writes it, under today's name where it has one.
 * Words that name several sub-types give one for each.
 */
function parseCertificates(written: string): Omit<Holding, 'expiresOn'>[] {
  const text = withoutSpaces(narrow(written.slice(0, 200))).toUpperCase();
  const [, level, bareLevel] = gradeWord.exec(text) ?? [];
  const grade = gradeOf(level ?? bareLevel);
  const words = text.replace(gradeWord, '').replace(/\/$/, '');
  const spoken = pathSpellings.find(([path]) => path.test(words));
  const phrase = spoken ? words.replace(...spoken) : words;
  // The patterns know a consultant's qualification by its grade, which an entry may leave out.
  const read = (sentence: string) =>
    certificatesIn(`${sentence}资质`).flatMap(({ demand }) => certificatesOf(demand));
  const asWritten = spoken ? [] : read(text);
  const found = asWritten.length > 0 ? asWritten : read(phrase + (grade ?? '甲级'));
  if (found.length === 0) return words ? [{ name: words, subtype: null, grade, known: false }] : [];
  return found.map((one) => ({
    name: one.name,
    subtype: one.subtype,
    grade: grade && (one.grade ?? grade),
    known: true,
  }));
}

export function parseQualification(written: string): { name: string; grade: string | null } | null {
  const [first] = parseCertificates(written);
  return first ? { name: first.name, grade: first.grade } : null;
}

/** Members type what their certificates say, which may be an older name or hold the grade. */
export const holdingsAmong = (entries: HeldQualification[]): Holding[] =>
  entries.flatMap(({ name, grade, expiresOn }) => {
    const level = grade && !grade.endsWith('级') && grade.length === 1 ? `${grade}级` : grade;
    return parseCertificates(name + (level ?? '')).map((one) => ({ ...one, expiresOn }));
  });
