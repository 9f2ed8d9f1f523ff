import { joinDemands, type Certificate, type Demand } from '@tw/vocabulary';
import { allMatches, anyOf, everywhere } from '../values/patterns';
import { licences } from './catalogue';
import { gradeOf, type Mention, withSubtypes } from './mention';

const known = Object.entries(licences).map(([name, licence]) => ({
  ...licence,
  name,
  words: new RegExp(licence.words),
}));

export const licenceWords = anyOf(...known.map(({ words }) => words));
const eachLicence = everywhere(licenceWords);

/** The words that go on describing a licence: its title, its classes and its grades. */
const description =
  /^(?:\([^()]{0,6}PE[^()]{0,4}\)|[《》“”()]|[、,/和及或](?=其中|承[装修试]|[修试]|G[A-D]|[一二三]类|其?以上|桥梁养护|隧道养护|收集|运输|[勘设][查察计])|G[A-D][\dD]?|承?[装修试]类?|电力|设施|许可证?书?|资质|资格|证书|等级|级别|类别|其中|[均须需应为达到的含:]|[一二三四五壹贰叁肆伍1-5甲乙丙]?[级类]|[甲乙](?=[、,)]|资质|及)|其?以上|压力管道|[公工][用业]管道|管道|安装|改造|维修|施工|特种设备|生产|工程|专业|作业|从业|单位|养护|路基路面|桥梁|隧道|交通安全|治理|防治|勘[查察]|设计|监理|评估|经营|清扫|收集|运输|服务|企业){0,40}/;
const gradeWord = /(?<!G[A-D])([一二三四五壹贰叁肆伍1-5甲乙丙])级|(?<=类\(?)([甲乙])/;
/** A grade, or the title of the licences for special equipment, may come before a licence's own words. */
const wordsAhead =
  /(?:[一二三四五壹贰叁肆伍甲乙丙]级(?:[(及或]含?其?以上\)?|\(含\)以上)?的?[《“]?|(?:中华人民共和国)?特种设备(?:安装|改造|维修|修理|生产|许可证?|资质|子?项目|承压类|[公工][用业]管道|特种设备|包含|[、》():,为]){0,24})$/;
const ofOtherWork = /(?:设计|制造)(?:许可证)?[》(]{0,2}$/;
const powerTitle = /承装\(承?修[、,/]?承?试\)/g;
const powerClass = /承([装修试])类?[^承级]{0,4}?([一二三四五壹贰叁肆伍1-5])级/g;

/** 承装(修、试) is the licence's title, and 承装、承修、承试 are its classes, each perhaps with its own grade. */
function powerClasses(one: Certificate, words: string): Demand | null {
  const graded = allMatches(powerClass, words);
  const parts = graded.map(([, kind, level]) => ({
    ...one,
    subtype: `承${kind}类`,
    grade: gradeOf(level),
  }));
  return graded.length > 1 ? joinDemands(/级或承/.test(words) ? 'any' : 'all', parts) : null;
}

export function licenceMentions(sentence: string): Mention[] {
  const mentions: Mention[] = [];
  for (const { 0: opening, index } of allMatches(eachLicence, sentence)) {
    const licence = known.find(({ words }) => words.exec(sentence.slice(index))?.index === 0);
    if (!licence || index < (mentions.at(-1)?.to ?? 0)) continue;
    const before = sentence.slice(Math.max(0, index - 60), index);
    if (ofOtherWork.test(before)) continue;
    const ahead = wordsAhead.exec(before)?.[0] ?? '';
    const rest = description.exec(sentence.slice(index + opening.length))?.[0] ?? '';
    const words = ahead + opening + rest;
    if (!/许可|资[质格]|级|证/.test(words)) continue;

    const [, level, bare] = gradeWord.exec(words) ?? [];
    const grade = licence.grades ? gradeOf(level ?? bare) : null;
    const one: Certificate = { type: 'licence', name: licence.name, subtype: null, grade };
    const classes = words.replace(powerTitle, '').replace(/(?<=承装[、,]?)修[、,]?试/, '承修承试');
    mentions.push({
      demand: powerClasses(one, classes) ?? withSubtypes(one, classes, licence.subtypes),
      line: '许可',
      from: index - ahead.length,
      to: index + opening.length + rest.replace(/[(《“]+$/, '').length,
    });
  }
  return mentions;
}
