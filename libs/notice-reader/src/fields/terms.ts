import type { Industry, WorkType } from '@tw/vocabulary';
import { type Found, placed, unplaced } from '../haystack/found';
import type { Haystack } from '../haystack/haystack';
import { parseIndustry } from '../terms/industries';
import { parseMethod } from '../terms/methods';
import type { TermTable } from '../terms/term-table';
import { parseWorkType } from '../terms/work-types';
import { narrow } from '../values/characters';

const methodLabel = /(?:采购|招标|发包|交易)方式:?/g;
const methodInProse =
  /(?:进行|采用|采取|组织|以)(?:国内|电子化)?(?:公开招标|邀请招标|竞争性(?:磋商|谈判)|询价|单一来源|(?:公开)?比选)/g;
const nameLabel = /(?:项目|工程|标段)名称:?/g;
const noticeWords =
  /(?:公开|邀请)?(?:招标|中标|成交|竞争性)[^()]{0,8}(?:公告|公示)|^.{4,30}(?:公司|中心|事务所)关于/g;

/** Where the name says nothing (某某建设项目), the words that only one kind of contract uses. */
const workSigns: TermTable<WorkType> = [
  ['施工', /施工总承包|专业承包|建造师|工程量清单|工程类/],
  ['货物', /交货(?:期|时间|地点)|供货期|货物类|货物名称/],
  ['服务', /服务期|服务类/],
];

const builtWork: WorkType[] = ['施工', 'EPC', '监理', '勘察设计'];
const institutions: Industry[] = ['教育文体', '医疗卫生', '物业后勤'];

/** A name without the words of the notice and its parties (某水利局, 某监理公司), which say nothing of what is bought. */
const subjectOf = (name: string, parties: (string | undefined)[]) =>
  parties.reduce<string>(
    (rest, party) => (party ? rest.replaceAll(narrow(party), '') : rest),
    name.replace(noticeWords, ''),
  );

/** The term in the first of the passages that has one. */
function firstIn<Term>(
  passages: (Found<string> | null)[],
  parse: (words: string) => Term | null,
): Found<Term> | null {
  for (const passage of passages) {
    const value = passage && parse(passage.value);
    if (passage && value) return placed(value, passage);
  }
  return null;
}

function signOfWork(haystack: Haystack): Found<WorkType> | null {
  const opening = haystack.dense.slice(0, 4000);
  for (const [value, words] of workSigns) {
    const sign = words.exec(opening);
    if (sign) return placed(value, haystack.spanOf(sign.index, sign.index + sign[0].length));
  }
  return null;
}

function workTypeOf(haystack: Haystack, subject: string, name: Found<string>, industry?: Industry) {
  // Information systems too are "built" and "rebuilt".
  const isSoftware = industry === '信息技术' && !/工程|施工/.test(subject);
  const named = firstIn([unplaced(subject), name], (words) => {
    const type = parseWorkType(words);
    return isSoftware && type === '施工' ? null : type;
  });
  return (
    named ?? signOfWork(haystack) ?? (subject.includes('采购') ? unplaced<WorkType>('货物') : null)
  );
}

function methodOf(haystack: Haystack, heading: string) {
  const stated = haystack.find(methodLabel).map((hit) => ({
    value: haystack.after(hit, 7),
    start: hit.start,
    end: haystack.wordsAfter(hit, 12, /[\s,。;]/).end,
  }));
  const labelled = firstIn([...stated, unplaced(heading)], parseMethod);
  if (labelled) return labelled;
  const prose = haystack.next(methodInProse, 0);
  return firstIn([prose && placed(prose.words, prose)], parseMethod);
}

/** What is bought and how, mostly by the title. */
export function readTerms(haystack: Haystack, title: string, parties: (string | undefined)[]) {
  const heading = narrow(title.slice(0, 300));
  const label = haystack.next(nameLabel, 0);
  const name = label ? haystack.wordsAfter(label, 80, /\s/) : unplaced('');
  const subject = subjectOf(heading, parties);
  const industry = firstIn([unplaced(subject), unplaced(heading), name], parseIndustry);
  const bareName = placed(subjectOf(name.value, parties), name);
  const workType = workTypeOf(haystack, subject, bareName, industry?.value);
  // To a builder, a school, a hospital or a canteen is a building.
  const isBuilding =
    industry &&
    workType &&
    builtWork.includes(workType.value) &&
    institutions.includes(industry.value);
  return {
    industry: isBuilding ? placed<Industry>('房屋建筑', industry) : industry,
    workType,
    method: methodOf(haystack, heading),
  };
}
