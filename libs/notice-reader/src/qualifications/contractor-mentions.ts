import { joinDemands } from '@tw/vocabulary';
import { allMatches, anyOf, everywhere, pattern } from '../values/patterns';
import { generalTrades, specialistTrades, trafficWorks } from './catalogue';
import { gradeOf, type Mention, padding, qualification, tradeList, withSubtypes } from './mention';

const general = tradeList(generalTrades);
const specialist = tradeList(specialistTrades);

const numbered = /[特一二三壹贰貳叁叄参123](?=[)\]】]?级)/;
const lettered = /[甲乙丙丁](?=[)\]】]?级)/;

const trade = pattern`${anyOf(specialist.words, general.words)}(?:行业)?(?:工程)?`;
const contracting =
  /(?:工程)?(?:施工)?(?:总承包?|总包|专业(?:工程)?(?:施工)?承包|专项承包|承包|设计[与及]施工(?:一体化)?)/;
const gradeFirst = pattern`(?<early>${numbered})级${padding}`;
/** 施工总承包·建筑工程·建筑工程三级 */
const familyFirst = pattern`(?<first>${contracting})[·/:(-]{0,2}(?:${trade}·)?`;
const nextTrade = pattern`${contracting}?(?:施工)?(?:资质)?\(?(?:或者?|[、/和及])${trade}`;
const trades = pattern`(?<trades>${trade}${nextTrade}{0,4})(?=[^。;]{0,40}[级包])`;
const familyThenGrade = pattern`(?<family>${contracting})(?:${padding}(?<grade>${numbered}|${lettered})[)\]】]?级)?`;
const gradeThenFamily = pattern`(?<bare>${numbered})\)?级(?:${padding}(?<late>${contracting}))?`;
const contractor = everywhere(
  pattern`${gradeFirst}?${familyFirst}?${trades}${padding}(?:${familyThenGrade}|${gradeThenFamily})`,
);
const eachTrade = everywhere(pattern`${trade}(?=$|施工|总承|专业|资质|[(或、/和及])`);
const eitherFamily = /总承包\(?[或/]专业承包/;
const aboutPerson = /^[^,。;、]{0,14}?(?:建造师|注册|职称|工程师|项目经理)/;
const afterPerson = /(?:建造师|项目经理|负责人)[^,。;]{0,16}$/;

function nameOf(written: string, family: string | undefined): string | undefined {
  const words = written.replace('行业', '');
  const [asGeneral, asSpecialist] = [general.nameOf(words), specialist.nameOf(words)];
  const isSpecialist = asSpecialist && (!asGeneral || /专|设计/.test(family ?? ''));
  return isSpecialist ? `${asSpecialist}专业承包` : asGeneral && `${asGeneral}施工总承包`;
}

/** Trades that share a grade (建筑或市政工程施工总承包三级) are a mention each. */
export function contractorMentions(sentence: string): Mention[] {
  return allMatches(contractor, sentence).flatMap(({ 0: all, index: from, groups = {} }) => {
    const family = groups.family ?? groups.late ?? groups.first;
    const level = groups.grade ?? groups.bare ?? groups.early;
    const to = from + all.length;
    const after = sentence.slice(to, to + 20);
    const isPersonal =
      aboutPerson.test(after) || afterPerson.test(sentence.slice(Math.max(0, from - 24), from));
    const isRequirement = family
      ? level || /资质/.test(all + after.slice(0, 6))
      : !isPersonal && /^[^,。;]{0,10}资质|^\]/.test(after);
    if (!isRequirement) return [];

    const listAt = from + all.lastIndexOf(groups.trades ?? '');
    const listed = allMatches(eachTrade, groups.trades ?? '');
    return listed.flatMap(({ 0: words, index, input }, place): Mention | [] => {
      const own = /^(?:施工)?(总|专)/.exec(input.slice(index + words.length))?.[1];
      const name = nameOf(words, own ?? family);
      if (!name) return [];
      const one = qualification(name, gradeOf(level));
      const trailer = /^[^,。;(]{0,8}\([^()]*(?:安全设施|机电)[^()]*\)?/.exec(after)?.[0] ?? '';
      const isTraffic = name === trafficWorks.name;
      const described = sentence.slice(listAt + index, to) + trailer;
      const twin = eitherFamily.test(all) ? nameOf(words, '专业承包') : undefined;
      const either = joinDemands('any', [one, twin ? { ...one, name: twin } : null]) ?? one;
      return {
        demand: isTraffic ? withSubtypes(one, described, trafficWorks.subtypes) : either,
        line: '施工',
        isTerse: !family,
        sharesGrade: place > 0,
        from: place === 0 ? from : listAt + index,
        to: place === listed.length - 1 ? to : listAt + index + words.length,
      };
    });
  });
}
