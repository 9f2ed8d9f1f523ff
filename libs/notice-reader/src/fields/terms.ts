import type { WorkType } from '@tw/contract';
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

/** What is bought and how, mostly by the title. */
export function readTerms(sheet: Sheet, title: string, parties: (string | undefined)[]) {
  // The parties' own names (某水利局, 某监理公司) say nothing of what is bought.
  const subjectOf = (words: string) =>
    parties.reduce<string>(
      (so, name) => (name ? so.replaceAll(narrow(name), '') : so),
      words.replace(noticeWords, ''),
    );
  const heading = narrow(title.slice(0, 300));
  const named = sheet.next(nameLabel, 0);
  const [subject, projectName] = [
    subjectOf(heading),
    named ? (/^[\s:]*(\S*)/.exec(sheet.text.slice(named.end, named.end + 80))?.[1] ?? '') : '',
  ];
  const stated = sheet.find(methodLabel).map((hit) => parseMethod(sheet.after(hit, 7)));
  return {
    industry: parseIndustry(subject) ?? parseIndustry(heading) ?? parseIndustry(projectName),
    workType:
      parseWorkType(subject) ??
      parseWorkType(subjectOf(projectName)) ??
      firstTerm(workSigns, sheet.dense.slice(0, 4000)),
    method:
      stated.find(Boolean) ??
      parseMethod(heading) ??
      parseMethod(sheet.next(methodInProse, 0)?.words ?? ''),
  };
}
