import { distinct, type Requirements } from '@tw/vocabulary';
import { gradeOf } from '../qualifications/mention';
import { type Found, placed } from '../haystack/found';
import type { Hit, Haystack } from '../haystack/haystack';
import { afterLast } from '../values/characters';
import { upTo } from '../values/patterns';

type Manager = NonNullable<Requirements['manager']>;

/** The ten specialties of a 注册建造师, and how notices write them. */
const specialties = Object.entries({
  建筑工程: /(?<!古)建筑(?!师|业企|施工企|市场|机电|装[修饰])|房建|土建/,
  公路工程: /公路/,
  铁路工程: /铁路/,
  民航机场工程: /民航|机场/,
  港口与航道工程: /港口|港航|航道/,
  水利水电工程: /水利|水电/,
  矿业工程: /矿[业山]/,
  市政公用工程: /市政/,
  通信与广电工程: /通信/,
  机电工程: /机电/,
});

const builder = /建造师|\[(?<=负责人资[质格]类别和等级:\[)/g;
const grade = /([一二壹贰貳12])[)\]】]?级/;
/** What stands before these is said of the firm, or of someone else. */
const subject =
  /^.*(?:项目经理|负责人|资质[,、的]|承包|许可证|[颁核]发|[,。;](?![或二一贰壹]))(?=.{3})/;
const ofOthers =
  /外[省地埠](?:企业|投标人|施工)|[省区市]外(?:企业|投标人|施工)|技术负责人|项目总工|临时$|总监/;

function managerAt(haystack: Haystack, hit: Hit): Found<Manager> | null {
  const lead = haystack.before(hit, 70);
  const sentence = lead.slice(afterLast(lead, '。;'));
  const person = sentence.slice(
    Math.max(0, sentence.search(/(?:项目经理|项目负责人)(?!.*项目(?:经理|负责人))/)),
  );
  if (ofOthers.test(person)) return null;
  const before = sentence.replace(subject, '');
  const after = upTo(
    haystack.after(hit, 40),
    /[。;\]]|,(?!.{0,6}专业)|安全|[并且]|外[省地埠]/,
  ).replace(/\(不.*?\)/g, '');
  const level = grade.exec(before)?.[1] ?? grade.exec(after)?.[1];
  const named = (words: string) =>
    specialties.flatMap(([name, spelt]) => (spelt.test(words) ? name : []));
  const own = named(before);
  const listed =
    /专业|^\(|[一二壹贰]级/.test(after) && (own.length === 0 || /^[^,]{0,6}或/.test(after))
      ? named(after)
      : [];
  if (!level && own.length + listed.length === 0) return null;
  const span = haystack.spanOf(hit.from - before.length, hit.to);
  return placed({ specialties: distinct([...own, ...listed]), grade: gradeOf(level) }, span);
}

/** Each place where the notice says what 注册建造师 must lead the work. */
export const readManagers = (haystack: Haystack): Found<Manager>[] =>
  haystack
    .find(builder)
    .slice(0, 40)
    .flatMap((hit) => managerAt(haystack, hit) ?? []);
