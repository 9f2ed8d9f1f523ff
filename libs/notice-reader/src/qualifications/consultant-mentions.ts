import type { Demand } from '@tw/vocabulary';
import { allMatches, everywhere, pattern } from '../values/patterns';
import { designSpecialties, designTrades, supervisionTrades, surveyTrades } from './catalogue';
import {
  gradeOf,
  type Line,
  type Mention,
  padding,
  qualification,
  tradeList,
  withSubtypes,
} from './mention';

const supervision = tradeList(supervisionTrades);
const design = tradeList(designTrades);
const survey = tradeList(surveyTrades);

const graded = pattern`${padding}(?<grade>[甲乙丙丁])\)?级`;
const comprehensive = /综合(?:类|资质|甲级){1,3}/;
const specialties =
  /\([^()]{2,40}\)|(?:[、和及或]?[^\s,。;、()甲乙丙级或和及]{2,6}?(?:工程|专业)){1,3}/;

type Read = (trade: string, grade: string | null, words: string) => Demand;

const named =
  (name: string): Read =>
  (_, grade) =>
    qualification(name, grade);

const designed: Read = (trade, grade, words) => {
  const industry = design.nameOf(trade) ?? '';
  const one = qualification(`${industry}设计`, grade);
  const demand = withSubtypes(one, words, designSpecialties[industry]);
  const namesOther =
    demand === one &&
    /行业(?:\((?![^()]*(?:除|含))[^()]{2,}\)|(?!工程设计)[^()]{4,}专业)/.test(words);
  return namesOther ? { type: 'unread', words } : demand;
};

/** In the order of trying. A line with no trade (监理乙级) comes last. */
const consultants: [Line, RegExp, Read][] = [
  ['施工', /施工综合(?:类|甲级)?资质/, () => qualification('施工综合资质', null)],
  [
    '监理',
    pattern`监理(?:企业|资质|工程)?\(?${comprehensive}|${comprehensive}?(?<=综合.{0,5})(?:工程)?监理(?:甲级)?资质|综合监理(?:甲级)?资质`,
    () => qualification('工程监理综合资质', null),
  ],
  [
    '设计',
    pattern`设计\(?${comprehensive}|综合(?:类|甲级)?设计(?:甲级|资质)`,
    () => qualification('工程设计综合资质', '甲级'),
  ],
  ['勘察', pattern`勘[察查]\(?${comprehensive}`, () => qualification('工程勘察综合资质', '甲级')],
  [
    '勘察',
    pattern`(?<trade>${survey.words})(?=[()]?勘察|专业|(?<=勘察.{2,18})|.{0,14}勘察)(?:[()]|勘察|专业|类){0,5}(?:${graded}|(?=[、和及]${survey.words}(?:[()]|勘察|专业){0,5}(?<shared>[甲乙丙])级))`,
    (trade, grade) => qualification(survey.nameOf(trade) ?? '', grade),
  ],
  [
    '监理',
    pattern`(?<trade>${supervision.words})(?:工程)?(?=.{0,22}监理|(?<=监理.{0,20}))(?:专业|施工|工程|建设|监理){0,4}${graded}`,
    (trade, grade) => qualification(`${supervision.nameOf(trade)}监理`, grade),
  ],
  [
    '设计',
    pattern`(?<trade>${design.words})(?:工程)?(?=行业|专业[甲乙丙]|.{0,30}设计|(?<=设计.{0,14}))(?:行业|设计|专项|工程|资质){0,4}${specialties}??(?:行业|专业|专项|设计|工程){0,3}${graded}`,
    designed,
  ],
  ['其他', pattern`造价咨询(?:机构|单位)?${graded}`, named('工程造价咨询')],
  [
    '其他',
    pattern`(?<trade>测绘|城[乡市]规划|土地规划)(?:编制|机构)?${graded}`,
    (trade, grade) => qualification(trade.replace('城市', '城乡'), grade),
  ],
  [
    '其他',
    pattern`(?<grade>[甲乙丙丁])级${padding}(?<trade>测绘|城乡规划|土地规划)`,
    qualification,
  ],
  ['监理', pattern`(?<!系统工程|信息化?)监理${graded}`, named('工程监理')],
  ['勘察', pattern`勘察(?:专业类?)?${graded}`, named('工程勘察')],
  ['设计', pattern`(?<=工程|[有备的])设计${graded}`, named('工程设计')],
];
const patterns = consultants.map(([line, words, read]) => ({
  line,
  words: everywhere(words),
  read,
}));

/** In 市政监理甲级或综合资质, the line is its neighbour's. */
const bareComprehensive = everywhere(pattern`(?<=[或有备的者])(?:工程)?${comprehensive}`);

/** `taken` are the words that other mentions already account for. */
export function consultantMentions(sentence: string, taken: Mention[]): Mention[] {
  if (!/[甲乙丙丁]\)?级|综合/.test(sentence)) return [];
  const mentions: Mention[] = [];
  const isFree = (from: number, to: number) =>
    ![...taken, ...mentions].some((other) => other.from < to && from < other.to);

  for (const { line, words, read } of patterns) {
    for (const { 0: all, index: from, groups = {} } of allMatches(words, sentence)) {
      const to = from + all.length;
      if (isFree(from, to))
        mentions.push({
          demand: read(groups.trade ?? '', gradeOf(groups.grade ?? groups.shared), all),
          line,
          from,
          to,
        });
    }
  }
  for (const { 0: all, index: from } of allMatches(bareComprehensive, sentence)) {
    const to = from + all.length;
    const line = mentions.find((other) => other.from - to < 16 && from - other.to < 16)?.line;
    if (isFree(from, to) && (line === '监理' || line === '设计' || line === '勘察'))
      mentions.push({
        demand: qualification(`工程${line}综合资质`, line === '监理' ? null : '甲级'),
        line,
        from,
        to,
      });
  }
  return mentions;
}
