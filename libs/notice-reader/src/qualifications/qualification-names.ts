import { narrow, withoutSpaces } from '../values/characters';
import { designTrades, generalTrades, specialistTrades, supervisionTrades } from './catalogue';

const gradeWord = /([特一二三四壹贰叁肆1-4甲乙丙丁])级?$|([特一二三四壹贰叁肆1-4甲乙丙丁])级/;
const plainGrades: Record<string, string> = {
  壹: '一',
  贰: '二',
  叁: '三',
  肆: '四',
  1: '一',
  2: '二',
  3: '三',
  4: '四',
};

const families = [
  { sign: /监理/, suffix: '监理', trades: supervisionTrades },
  { sign: /设计/, suffix: '设计', trades: designTrades },
  { sign: /总承包/, suffix: '施工总承包', trades: generalTrades },
  { sign: /专业承包/, suffix: '专业承包', trades: specialistTrades },
];

/** One qualification as a register or a notice writes it, under today's name. */
export function parseQualification(written: string): { name: string; grade: string | null } | null {
  const text = withoutSpaces(narrow(written)).slice(0, 200);
  const [, last, inner] = gradeWord.exec(text) ?? [];
  const level = last ?? inner;
  const grade = level ? `${plainGrades[level] ?? level}级` : null;
  const family = families.find(({ sign }) => sign.test(text));
  const rest = text.replace(/^建筑业企业资质/, '');
  const trade = Object.entries(family?.trades ?? {}).find(([, names]) =>
    new RegExp(`(?:^|/)(?:${names})`).test(rest),
  );
  const name = trade
    ? `${trade[0]}${family?.suffix}`
    : text.replace(gradeWord, '').replace(/\/$/, '');
  return name ? { name, grade } : null;
}
