import { narrow, withoutSpaces } from '../values/characters';
import { designTrades, generalTrades, specialistTrades, supervisionTrades } from './catalogue';
import { gradeOf, qualificationsIn } from './qualification-mentions';

const numbered = ['一级', '二级', '三级'];
const lettered = ['甲级', '乙级', '丙级'];
const named = (trades: Record<string, string>, suffix: string) =>
  Object.keys(trades).map((trade) => trade + suffix);

/** The qualifications under the names that the reader gives them, with their grades from the highest down. */
export const qualificationFamilies: readonly { name: string; grades: string[]; names: string[] }[] =
  [
    {
      name: '施工总承包',
      grades: ['特级', ...numbered],
      names: named(generalTrades, '施工总承包'),
    },
    { name: '专业承包', grades: numbered, names: named(specialistTrades, '专业承包') },
    {
      name: '监理',
      grades: lettered,
      names: ['工程监理综合资质', ...named(supervisionTrades, '监理')],
    },
    { name: '设计', grades: lettered, names: ['工程设计综合资质', ...named(designTrades, '设计')] },
    { name: '勘察', grades: lettered, names: ['工程勘察综合资质', '岩土工程勘察'] },
  ];

const gradeWord = /[/(]?(?:([特一二三四壹贰叁肆甲乙丙丁])级|(?<=\/|暂定)([甲乙丙丁])$|不分等级)\)?/;

/** Registers give a path (施工企业/总承包/房屋建筑工程施工); this says it as a notice would. */
const pathSpellings: [RegExp, string][] = [
  // The design-and-build certificates were exchanged for their trade's specialist one in 2015.
  [/^(?:.*\/)?([^/]+工程)设计与施工(?:一体化)?(?:资质)?$/, '$1专业承包'],
  [/^.*?(总承包|专业承包)\/([^/(]+).*/, '$2$1'],
  [/^监理[^/]*\/(?:专业类\/)?([^/]*综合[^/]*)$/, '监理综合资质'],
  [/^监理[^/]*\/(?:专业类\/)?([^/]+)$/, '$1监理'],
  [/^工程(设计|勘察)[^/]*\/综合$/, '$1综合资质'],
  [/^(?:勘察设计类\/)?(..行业)[^/]*\/.*/, '$1设计'],
  [/^工程勘察\/.*(岩土工程勘察)$/, '$1'],
  [/^造价咨询.*/, '造价咨询'],
];

/** One qualification as a register or a notice writes it, under today's name where it has one. */
export function parseQualification(written: string): { name: string; grade: string | null } | null {
  const text = withoutSpaces(narrow(written.slice(0, 200)));
  const [, level, bareLevel] = gradeWord.exec(text) ?? [];
  const grade = gradeOf(level ?? bareLevel);
  const words = text.replace(gradeWord, '').replace(/\/$/, '');
  const spoken = pathSpellings.find(([path]) => path.test(words));
  const phrase = spoken ? words.replace(...spoken) : words;
  const name = qualificationsIn(`${phrase}${grade ?? ''}资质`)[0]?.name ?? words;
  return name ? { name, grade } : null;
}
