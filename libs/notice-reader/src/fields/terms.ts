import type { Industry, WorkType } from '@tw/contract';
import type { Sheet } from '../sheet/sheet';
import { parseIndustry } from '../terms/industries';
import { parseMethod } from '../terms/methods';
import { firstTerm, type TermTable } from '../terms/term-table';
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

const builtWork: (WorkType | null)[] = ['施工', 'EPC', '监理', '勘察设计'];
const institutions: (Industry | null)[] = ['教育文体', '医疗卫生'];

/** A name without the words of the notice and its parties (某水利局, 某监理公司), which say nothing of what is bought. */
const subjectOf = (name: string, parties: (string | undefined)[]) =>
  parties.reduce<string>(
    (rest, party) => (party ? rest.replaceAll(narrow(party), '') : rest),
    name.replace(noticeWords, ''),
  );

function workTypeOf(sheet: Sheet, subjects: string[], industry: Industry | null): WorkType | null {
  const [subject = ''] = subjects;
  // Information systems too are "built" and "rebuilt".
  const isSoftware = industry === '信息技术' && !/工程|施工/.test(subject);
  const named = subjects
    .map(parseWorkType)
    .find((type) => type && !(isSoftware && type === '施工'));
  return (
    named ??
    firstTerm(workSigns, sheet.dense.slice(0, 4000)) ??
    (subject.includes('采购') ? '货物' : null)
  );
}

/** What is bought and how, mostly by the title. */
export function readTerms(sheet: Sheet, title: string, parties: (string | undefined)[]) {
  const heading = narrow(title.slice(0, 300));
  const label = sheet.next(nameLabel, 0);
  const [, projectName = ''] =
    (label && /^[\s:]*(\S*)/.exec(sheet.text.slice(label.end, label.end + 80))) ?? [];
  const subject = subjectOf(heading, parties);
  const industry = parseIndustry(subject) ?? parseIndustry(heading) ?? parseIndustry(projectName);
  const workType = workTypeOf(sheet, [subject, subjectOf(projectName, parties)], industry);
  const stated = sheet.find(methodLabel).map((hit) => parseMethod(sheet.after(hit, 7)));
  return {
    // To a builder, a school or a hospital is a building.
    industry:
      builtWork.includes(workType) && institutions.includes(industry) ? '房屋建筑' : industry,
    workType,
    method:
      stated.find(Boolean) ??
      parseMethod(heading) ??
      parseMethod(sheet.next(methodInProse, 0)?.words ?? ''),
  };
}
