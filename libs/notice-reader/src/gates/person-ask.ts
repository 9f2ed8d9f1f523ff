import { distinct, type PersonAsk, type Requirements } from '@tw/vocabulary';
import { paperwork, phrasesOf } from './phrases';
import { readWorkAsk } from './work-ask';

const safetyB =
  /安全(?:生产)?(?:管理|能力|知识)?(?:考核|培训)|B[类级]?[证本]|B[类级]|安[全考]B|安考证/i;
const noWorkInHand =
  /在建|在施|正在施工|无在岗|[未不]得?在其[他它]|[未不][得能]?(?:同时)?(?:担任|兼任|在两个)/;
const titles: [NonNullable<PersonAsk['title']>, RegExp][] = [
  ['初级', /初级|助理工程师/],
  ['中级', /中级|(?<!高级|级高级|[造监]..?|注册.{0,6})工程师/],
  ['高级', /(?<!正|教授级)高级|副高/],
  ['正高级', /正高|教授级/],
];
const ofWork = /业绩|承揽|(?:担任|主持|完成|承[担接建])过/;
/** Past work is demanded here, and not merely mentioned among the papers to bring. */
const asksWork = /具[有备][^,]*业绩|(?:担任|主持|完成|承[担接建]|施工)过|业绩要求/;
const onProof = /业绩(?:证明|认定|信息|材料|合同|在合同)/;
const related = /相[关应]专业[^,;]*建造师/;
/** 电力工程二级建造师: no such discipline is registered, so it is not known which is meant. */
const otherDiscipline = /(?:工程|专业)[一二壹贰]级.*建造师/;
const disciplineOfTrade: Partial<Record<string, string>> = {
  房建: '建筑工程',
  市政: '市政公用工程',
  公路: '公路工程',
  水利: '水利水电工程',
  电力: '机电工程',
};
const otherCertificate = /注册[^,;、或建]{0,8}师|建筑师|监理工程师|造价[工师]/;

/** Words that only say who is meant, or what the 建造师 already read says. */
const filler =
  /本次招标|本[工项标招][程目段]|投标申请人|投标人|申请人|供应商|拟?(?:委?派往?|承[担建]|投入|担?任)|项目(?:经理|总工)|(?:项目|施工|技术)*负责人|要求|资[格质]|条件|必须|满足|以下|具[有备]|持有|取得|有效期?|建设|行政|行业|主管|部门|[颁核]发|注册|执业|专业|证书?|不?含?临时|建造师|[一二壹贰]级|以上|[1一][名人]|继续教育|若有|其中|同时|以及|施工|工程|项目|考核|延续|单位|其他|包括中标待建|允许|兼任|均|至少|职称|主要|人员|最低|附录|审查|[须需应的且并及或和为含级其拟在内经]|[^一-龥]/g;

/** Conditions that hide in a phrase which otherwise says only what we read. */
const further =
  /[\d一二三五八十两]年(?:及?以上|工作|施工)|经[验历]|周岁|重复|年龄|学历|[省市]内注册|外[省地埠]|[省市区]外|副经理|(?<!对应.*)[AC][类证本]|不良|信用|[2-9两][名人]|(?:平台|系统)(?!.*打印页)|备案/;
const disciplines =
  /(?:房屋)?建筑|房建|公路|铁路|水利(?:水电)?|市政(?:公用)?|机电|矿业|通信与广电|港口与航道/g;

/** Takes out the phrases on the person's own past work. They run until another condition begins. */
function takeWork(phrases: string[]) {
  const at = phrases.findIndex(
    (one) => asksWork.test(one) && !/级.*建造师|建造师证|许可证/.test(one),
  );
  if (at < 0) return [];
  // The period may stand before the work, with the country between them.
  const lead = at - (/^在[^,]*境内$/.test(phrases[at - 1] ?? '') ? 2 : 1);
  const from = /^[^证]*(?:近.年|20\d\d年)/.test(phrases[lead] ?? '') ? lead : at;
  const isOther = (one: string) =>
    /级.*建造师|职称/.test(one) || safetyB.test(one) || noWorkInHand.test(one);
  const until = phrases.findIndex((one, index) => index > at && isOther(one));
  return phrases.splice(from, (until < 0 ? phrases.length : until) - from);
}

/** What a plain clause asks of the manager or of the technical lead. */
export function readPersonAsk(
  clause: string,
  builder: Requirements['manager'],
  alike: string[],
): PersonAsk {
  const ask: PersonAsk = {
    builder,
    hasOtherWays: false,
    safetyB: false,
    title: null,
    isFree: false,
    work: null,
    unread: [],
  };
  // `builder` is the first 建造师 that the clause names, and it may go on to name another.
  if (/建造师.*或(?!以上)[^,;]*建造师/.test(clause)) ask.hasOtherWays = true;
  // 相关专业 surely takes in the job's own trade, and perhaps others.
  const ofTrade = distinct(
    alike.flatMap((kind) => disciplineOfTrade[kind.replace(/\/.*/, '')] ?? []),
  );
  if (builder?.specialties.length === 0 && related.test(clause) && ofTrade.length === 1) {
    ask.builder = { ...builder, specialties: ofTrade };
    ask.hasOtherWays = true;
  }
  for (const sentence of clause.split(/[;。]/)) {
    // What follows is asked of someone else, or of the firm.
    const own = sentence.replace(
      /(?<=(?:建造师|职称).*)[,、](?:[^,]{0,8}(?:技术负责人|项目总工|安全员|施工员)|投标人(?!拟)|企业).*?(?=,项目(?:经理|负责人)[须应具]|$)/,
      '',
    );
    const phrases = own.split(',');
    const work = takeWork(phrases);
    if (work.length > 0 && ask.work) ask.unread.push(work.join());
    else if (work.length > 0)
      ask.work = readWorkAsk(
        work.join().replace(/担任|主持|作为|身份|建造师|在本(?:投标)?(?:企业|单位)/g, ''),
        alike,
      );
    ask.safetyB ||= safetyB.test(own);
    ask.isFree ||= noWorkInHand.test(own);
    for (const phrase of phrasesOf(phrases.join())) readPhrase(phrase, ask);
  }
  if (!ask.builder && !ask.title && ask.unread.length === 0) ask.unread.push(clause);
  return ask;
}

function readPhrase(phrase: string, ask: PersonAsk) {
  const level =
    /职称|(?<!监理)工程师/.test(phrase) && titles.find(([, spelt]) => spelt.test(phrase))?.[0];
  const isAlternative = /建造师.*或.*(?:职称|工程师)|(?:职称|工程师).*或.*建造师|^或/.test(
    phrase.replace(/或以上/g, ''),
  );
  if ((otherCertificate.test(phrase) && !noWorkInHand.test(phrase)) || (level && isAlternative)) {
    ask.hasOtherWays = true;
    // In 建造师、经济或工程类职称 the choice is between titles, and one is asked as well.
    const isAlso = /建造师[^或]*[、且并][^或]*或/.test(phrase.replace(/或以上/g, ''));
    if (!ask.builder || !/或/.test(phrase) || isAlso) ask.unread.push(phrase);
    return;
  }
  if (/(?:或|等|及)相[关近]专业/.test(phrase)) ask.hasOtherWays = true;
  if (level) ask.title = level;
  const isNamed =
    level ||
    safetyB.test(phrase) ||
    noWorkInHand.test(phrase) ||
    (ask.builder && /建造师/.test(phrase)) ||
    paperwork.test(phrase) ||
    onProof.test(phrase) ||
    /三类人员|主要负责人|任命文件|不能为同一|20\d\d年|营业执照|许可证/.test(phrase) ||
    phrase.replace(disciplines, '').replace(filler, '') === '';
  // A title's own discipline is not among the company's records.
  const isOfDiscipline = level && !/建造师/.test(phrase) && phrase.search(disciplines) >= 0;
  const isVague =
    (related.test(phrase) || otherDiscipline.test(phrase)) && !ask.builder?.specialties.length;
  if (
    !isNamed ||
    isOfDiscipline ||
    isVague ||
    further.test(phrase) ||
    (ofWork.test(phrase) && !onProof.test(phrase))
  )
    ask.unread.push(phrase);
}
