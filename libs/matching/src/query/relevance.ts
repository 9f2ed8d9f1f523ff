import { gap, type SearchableNotice } from '../text/searchable';
import { indexOfTerm, termsOf, type Term, type WordQuery } from './terms';

const nameEnds = [
  '(?<![布格])局(?![部域])',
  '(?<=省.{2,8})(?<![大餐展])厅',
  '委员会|(?:\\(集团\\))?有限(?:责任)?公司|管理[处所站]|[大支总]队|人民政府|研究院|设计院',
  // Members look for works at schools, so the word itself stays.
  '(?=学校|学院|大学)',
];

// 某县水利局办公楼维修 is no water project. A name is taken to reach back 12 characters at most.
const organisation = new RegExp(
  String.raw`^.{4,40}(?:公司|中心|事务所)关于|(?:(?!工程|项目)[\u4e00-\u9fff]){1,12}?(?:${nameEnds.join('|')})`,
  'g',
);

const workLabel =
  /(?:招标|采购|建设|工程|项目|施工|服务)(?:范围|内容|规模)(?:及[\u4e00-\u9fff]{2,4})?(?::|为|包括|主要)/g;
/** The next heading, or the start of what every notice says. */
const workEnd = /工期|资格|资质|投标人|供应商|质量(?:要求|标准)|资金来源|地点|地址|政策|\n/;
const longestWork = 150;
const mostPassages = 4;

function scopeOfWork(body: string) {
  const passages: string[] = [];
  for (const { 0: label, index } of body.matchAll(workLabel)) {
    const from = index + label.length;
    const [passage = ''] = body.slice(from, from + longestWork).split(workEnd, 1);
    // Half a character would make the text invalid.
    if (passages.push(passage.replace(/\p{Cs}$/u, '')) === mostPassages) break;
  }
  return passages.join(gap);
}

/** The parts of a notice that say what it is about: its title without organisations, and its scope of work. */
export const tellingTexts = ({ title, body }: SearchableNotice) => ({
  subject: title.replace(organisation, gap),
  work: scopeOfWork(body).replace(organisation, gap),
});

export type TellingText = keyof ReturnType<typeof tellingTexts> | 'title';

/** A match is in the first tier whose texts hold the words that it needs, and else after them all. */
export const relevanceTiers: TellingText[][] = [
  ['subject'],
  ['subject', 'work'],
  ['subject', 'work', 'title'],
];

/** The definition of relevance, which the indexes are tested against. The lowest tier comes first. */
export function tierOf(query: WordQuery, notice: SearchableNotice): number {
  const { all, any } = termsOf(query);
  const texts = { ...notice, ...tellingTexts(notice) };
  const tier = relevanceTiers.findIndex((parts) => {
    const isThere = (term: Term) => parts.some((part) => indexOfTerm(term, texts[part]) >= 0);
    return all.every(isThere) && (any.length === 0 || any.some(isThere));
  });
  return tier < 0 ? relevanceTiers.length : tier;
}
