import { allMatches, anyOf, everywhere, pattern } from '../values/patterns';
import { designTrades, generalTrades, specialistTrades, supervisionTrades } from './catalogue';

export interface Mention {
  name: string;
  grade: string | null;
  /** Written with no 承包, as the grades of builders' licences are too. */
  isTerse?: boolean;
  from: number;
  to: number;
}

const plainGrades: Record<string, string> = {
  壹: '一',
  贰: '二',
  貳: '二',
  叁: '三',
  参: '三',
  肆: '四',
  1: '一',
  2: '二',
  3: '三',
  4: '四',
};
export const gradeOf = (level: string | undefined) =>
  level ? `${plainGrades[level] ?? level}级` : null;

function tradeList(trades: Record<string, string>) {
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
    nameOf: (written: string) => exact.find(({ words }) => words.test(written))?.name,
  };
}

const general = tradeList(generalTrades);
const specialist = tradeList(specialistTrades);
const supervision = tradeList(supervisionTrades);
const design = tradeList(designTrades);

const orAbove =
  /[()[\]【】]|含[一二三壹贰叁甲乙丙]?级?|[及或]其?(?:者)?以上|以上|资质|等级|级别|证书|标准|企业|专业(?!承包)|施工(?!总)|(?<=承包)施工总承包|工程|公路(?:安全设施|机电工程)(?:分项)?|[的为:·/_“”《》<>,等-]/;
const padding = pattern`(?:${orAbove}|\([^()]{1,16}\)){0,7}`;
const numbered = /[特一二三壹贰貳叁参123](?=[)\]】]?级)/;
const lettered = /[甲乙丙丁](?=[)\]】]?级)/;

const contractorTrade = pattern`${anyOf(specialist.words, general.words)}(?:工程)?`;
const contracting = /(?:工程)?(?:施工)?(?:总承包?|总包|专业(?:工程)?(?:施工)?承包|专项承包|承包)/;
const gradeFirst = pattern`(?<early>${numbered})级${padding}`;
/** 施工总承包·建筑工程·建筑工程三级 */
const familyFirst = pattern`(?<first>${contracting})[·/:(-]{0,2}(?:${contractorTrade}·)?`;
const nextTrade = pattern`${contracting}?(?:施工)?\(?(?:或者?|[、/和及])${contractorTrade}`;
const trades = pattern`(?<trades>${contractorTrade}${nextTrade}{0,4})(?=[^。;]{0,40}[级包])`;
const familyThenGrade = pattern`(?<family>${contracting})(?:${padding}(?<grade>${numbered}|${lettered})[)\]】]?级)?`;
const gradeThenFamily = pattern`(?<bare>${numbered})\)?级(?:${padding}(?<late>${contracting}))?`;
const contractor = everywhere(
  pattern`${gradeFirst}?${familyFirst}?${trades}${padding}(?:${familyThenGrade}|${gradeThenFamily})`,
);
const eachContractorTrade = everywhere(
  pattern`${contractorTrade}(?=$|施工|总承|专业|[(或、/和及])`,
);
const aboutOthers = /^[^,。;]{0,8}资质的?投标人(?:应|在|须进入)/;
const aboutPerson = /^[^,。;、]{0,14}?(?:建造师|注册|职称|工程师|项目经理)/;

function contractorName(trade: string, family: string | undefined): string | undefined {
  const asGeneral = general.nameOf(trade);
  const asSpecialist = specialist.nameOf(trade);
  const isSpecialist = asSpecialist && (!asGeneral || family?.includes('专'));
  return isSpecialist ? `${asSpecialist}专业承包` : asGeneral && `${asGeneral}施工总承包`;
}

function contractorMentions(sentence: string): Mention[] {
  return allMatches(contractor, sentence).flatMap(({ 0: all, index: from, groups = {} }) => {
    const family = groups.family ?? groups.late ?? groups.first;
    const level = groups.grade ?? groups.bare ?? groups.early;
    const to = from + all.length;
    const after = sentence.slice(to, to + 20);
    const isPersonal =
      aboutPerson.test(after) ||
      /(?:建造师|项目经理|负责人)[^,。;]{0,16}$/.test(sentence.slice(Math.max(0, from - 24), from));
    const isRequirement = family
      ? level || /资质/.test(all + after.slice(0, 6))
      : !isPersonal && /^[^,。;]{0,10}资质|^\]/.test(after);
    if (!isRequirement || aboutOthers.test(after)) return [];
    return allMatches(eachContractorTrade, groups.trades ?? '').flatMap(
      ({ 0: trade, index, input }) => {
        const own = /^(?:施工)?(总|专)/.exec(input.slice(index + trade.length))?.[1];
        const name = contractorName(trade, own ?? family);
        return name ? { name, grade: gradeOf(level), isTerse: !family, from, to } : [];
      },
    );
  });
}

const graded = pattern`${padding}(?<grade>${lettered})\)?级`;
const field = /(?:\([^()]{2,20}\))?/;

/** Consultants' qualifications, each with how to name it. */
const consultants: [RegExp, (groups: Partial<Record<string, string>>) => string][] = [
  [/监理综合(?:类|资质|甲级)|综合(?:类|资质)?监理资质/, () => '工程监理综合资质'],
  [
    /设计综合(?:类|资质){0,2}(?<grade>甲)?级?|综合(?:类)?设计(?:甲级|资质)/,
    () => '工程设计综合资质',
  ],
  [/勘察综合(?:类|资质){0,2}(?<grade>甲)?级?/, () => '工程勘察综合资质'],
  [pattern`岩土工程(?:\(?勘察\)?|(?<=勘察.{4,14}))${graded}`, () => '岩土工程勘察'],
  [
    pattern`(?<trade>${supervision.words})(?:工程)?(?=.{0,22}监理|(?<=监理.{0,16}))(?:专业|施工|工程|监理){0,4}${graded}`,
    ({ trade = '' }) => `${supervision.nameOf(trade)}监理`,
  ],
  [
    pattern`(?<trade>${design.words})(?:工程)?(?=行业|.{0,24}设计|(?<=设计.{0,10}))(?:行业|设计|专项|工程){0,3}${field}(?:专业|设计|工程){0,3}${graded}`,
    ({ trade = '' }) => `${design.nameOf(trade)}设计`,
  ],
  [pattern`造价咨询(?:机构|单位)?${graded}`, () => '工程造价咨询'],
  [pattern`(?<trade>测绘|城乡规划|土地规划)(?:编制|机构)?${graded}`, ({ trade = '' }) => trade],
];
const consultantPatterns = consultants.map(([words, nameOf]) => ({
  words: everywhere(words),
  nameOf,
}));

function consultantMentions(sentence: string): Mention[] {
  if (!/[甲乙丙丁]\)?级|综合/.test(sentence)) return [];
  const mentions: Mention[] = [];
  for (const { words, nameOf } of consultantPatterns) {
    for (const { 0: all, index: from, groups = {} } of allMatches(words, sentence)) {
      const to = from + all.length;
      if (mentions.some((other) => other.from < to && from < other.to)) continue;
      mentions.push({ name: nameOf(groups), grade: gradeOf(groups.grade), from, to });
    }
  }
  return mentions;
}

/** The qualifications that a narrowed sentence without white space names, in order. */
export const qualificationsIn = (sentence: string): Mention[] =>
  [...contractorMentions(sentence), ...consultantMentions(sentence)].sort(
    (a, b) => a.from - b.from,
  );

export const isContractorQualification = ({ name }: { name: string }) => name.endsWith('承包');
