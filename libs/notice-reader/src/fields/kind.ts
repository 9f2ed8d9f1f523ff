import type { NoticeKind } from '@tw/vocabulary';
import type { Results } from '../results/read-results';
import type { Haystack } from '../haystack/haystack';
import { firstTerm, type TermTable } from '../terms/term-table';
import { narrow, withoutSpaces } from '../values/characters';
import { anyOf, pattern } from '../values/patterns';

const changing = /变更|更正|澄清|答疑|补遗|延期|补充|修改|暂停|中止/;
const paper = /的?(?:公告|公$|公示|通知|文件|说明|函|纪要)/;
const serial = /[-:]?第?[\d一二三四五六七八九十]{0,3}[号次]?$|\(/;

const amendmentHeading = anyOf(
  pattern`${changing}(?:[)\]】]?(?:[及与、和暨]..|招标|采购|开标)?${paper}|\)?(?:[及与、和暨]..|招标|开标)?${serial})`,
  /补遗书|答疑(?:书|回复)|(?:公告|文件)的?(?:变更|更正|澄清|答疑|补遗)|^[[【(](?:变更|更正|澄清|答疑|补遗|延期|暂停)(?:公告)?[\]】)]/,
  pattern`(?:推迟|延[长迟后]|顺延|调整|更改|变更|暂缓)[^,。]{0,12}(?:开标|时间|日期|报名|限价|控制价)${paper}|(?:时间|日期|限价|控制价)的?(?:调整|更改|推迟|延[长迟后]|顺延)${paper}`,
  pattern`(?:(?:恢复|重启|暂缓)(?:招标|采购|开标)|(?:招标|采购|项目)(?:恢复|重启|暂缓)|恢复|控制价|最高(?:投标)?限价)(?:公告|通知|公示)(?![\u4e00-\u9fff])|关于(?:暂停|中止|恢复).{0,60}(?:招标|采购|开标)(?:活动|工作)?的(?:公告|通知)`,
);

/** A notice that a single source will be used invites no bid, and foretells none. */
const singleSource = /单一来源.{0,12}(?:公示|征求意见)/;

/** The words that end a title or a heading. A later step's title often quotes the earlier one's. */
const headingWords: TermTable<NoticeKind> = [
  ['amendment', amendmentHeading],
  [
    'failed',
    /(?:废标|流标|终止|失败|异常|撤销|作废)\)?(?:招标|采购|结果|情况)?(?:的?(?:公告?|公示|通知)|$)/,
  ],
  [
    'candidates',
    /[候侯]选(?:人|供应商|单位)?(?:结果)?(?:公[示告]|$)|评标(?:结果|报告|情况)?公[示告]|评标结果$|拟中标结果|中标候选/,
  ],
  ['other', /开标(?:记录|情况|一览)|验收(?:结果|报告)?公[告示]|(?:预审|审查)结果|投诉处理|处罚/],
  ['contract', /合同(?:公[告示]|备案|信息|订立.{0,4})?\)?$|合同公[告示]/],
  [
    'award',
    /(?:中标|成交|中选|入围|定标|结果)\)?(?:人|供应商|单位|信息|情况)?的?(?:公告|公$|公示|通[知告]|$)/,
  ],
  ['other', singleSource],
  ['intention', /采购意向|意向公[开告示]/],
  ['preview', /招标计划|预公[告示]|预告|需求公[示告]|征求意见|文件公示|提前公示/],
  ['prequalification', /资格预审|资审公告/],
  [
    'tender',
    /(?:招标|采购|磋商|谈判|询价|询比|比选|竞价|遴选|征集|交易|发包|来源|邀请|竞标|竞谈|比价|竞选|选聘|选取|招募|抽取|摇号)[)\]】]?(?:的?(?:公告?|公示|文件|邀请)|$)|邀请[书函]|(?:公开|随机|择优)(?:选[取择聘定]|[遴比]选|征集|招[募选]|抽取).{0,40}(?:公告|通知)|(?:询价|询比|比选|报价)[函单书]$/,
  ],
];

const formNames =
  /(?<=招标|采购|中标|成交)[[(【](?:采购|招标|成交|中标|资审)[\])】](?=公告)|\(标准文本\)或者.*|\(网\)$/g;
const headingEnd =
  /(?:招标|中标|成交|结果|变更|更正|候选人)公[告示](?![\s)]*(?:[变更澄补]|的|[中评]标))|招标计划(?=公告|序号)|(?:公\s?告(?:变更|更正)?|补遗书|公\s?示表?|通\s?知)\)?(?=\s|$|\d\.|一、)/;
const notHeading = /[。,]|^.{0,8}:|发布|详见|上[述级]/;

const bodySigns: TermTable<NoticeKind> = [
  [
    'amendment',
    /(?:更正|变更|澄清)(?:事项|内容|理由|信息)[及:和、]|对文件澄清与修改|原公告的?(?:采购)?项目|现(?:变更|更正|修改|更改)[为:]|原(?:投标截止|开标)时间|(?:截止|开标)时间(?:延期|推迟|顺延)[至到]\d/,
  ],
  [
    'failed',
    /(?:废标|流标|终止|失败)的?(?:原因|理由|情况说明):|项目终止的原因|[作按予以做](?:废标|流标)处理[。,]?(?:特此|$)|本(?:项目|次招标|次采购)(?:流标|废标|失败)/,
  ],
];
const callSigns = /投标截止|[递提]交.{0,8}截止|资格要求|获取(?:招标|采购)文件|招标文件的?获取/;
const weakCallSigns = /公开招标|招标范围|招标控制价|招标代理/;
const resultSigns = /(?:中标|成交)(?:候选)?(?:人|企业|单位|供应商)(?:名称)?:/;
const candidateSigns = /候选人(?:公示|结果)|评标结果公示|候选人[^。]{0,8}公示如下/;

const kindOfHeading = (heading: string) =>
  firstTerm(headingWords, withoutSpaces(narrow(heading)).replace(formNames, '').slice(-80));

function bodyHeading({ text }: Haystack): NoticeKind | null {
  const top = text.slice(0, 260);
  const end = headingEnd.exec(top);
  if (!end) return null;
  const heading = top.slice(0, end.index + end[0].length);
  return notHeading.test(heading.split('\n').at(-1) ?? '') || heading.includes('。')
    ? null
    : kindOfHeading(heading);
}

/** 中止 is a pause, but some write it for 终止 and then say so. */
const isEndedForGood = ({ dense }: Haystack, title: string) =>
  /中止(?:招标|采购)?的?(?:公告|通知)/.test(title) &&
  /终止|废标|流标/.test(dense) &&
  !/暂停|恢复|时间另行/.test(dense);

const callKinds: (NoticeKind | null)[] = ['tender', 'prequalification'];

/** The kind by the title and the body's own heading, which is the truer where it names a later step. */
export function announcedKind(haystack: Haystack, title: string): NoticeKind | null {
  const [titled, headed] = [kindOfHeading(title), bodyHeading(haystack)];
  if (isEndedForGood(haystack, title)) return 'failed';
  if (titled && !callKinds.includes(titled) && titled !== 'award') return titled;
  if (headed && !callKinds.includes(headed) && headed !== 'award') return headed;
  const signed = firstTerm(bodySigns, haystack.dense.slice(0, 1500));
  if (signed === 'amendment' && headed !== 'award') return signed;
  if (titled === 'award' || headed === 'award') return 'award';
  if (
    headed === 'prequalification' ||
    (/资格预审(?:申请)?文件的?(?:获取|递交)/.test(haystack.dense) &&
      !/资格后审/.test(haystack.dense))
  )
    return 'prequalification';
  if (callSigns.test(haystack.dense)) return titled ?? headed;
  return signed ?? (resultSigns.test(haystack.dense) ? null : (titled ?? headed));
}

/** The kind once the names in the body are known: many a 中标公告 only lists candidates. */
export function settledKind(
  haystack: Haystack,
  title: string,
  announced: NoticeKind | null,
  { winners, candidates, totals, loosePrices }: Results,
): NoticeKind {
  const { dense } = haystack;
  if (announced === 'candidates' || announced === 'contract') return announced;
  if (!announced && /合同(?:签[署订](?:时间|日期)|金额)/.test(dense) && winners.length)
    return 'contract';
  if (winners.length) return 'award';
  if (candidates.length) {
    const isFinal =
      announced === 'award' &&
      !candidateSigns.test(dense) &&
      (/采购人|供应商|政府采购/.test(dense) || candidates.length === 1);
    return isFinal ? 'award' : 'candidates';
  }
  const hasPrice = totals.length + loosePrices.length > 0;
  if (!hasPrice && /废标|流标|不足[三3]家|招标失败/.test(dense) && !callSigns.test(dense))
    return 'failed';
  return (
    announced ??
    kindOfHeading(title) ??
    (callSigns.test(dense) || weakCallSigns.test(dense) ? 'tender' : 'other')
  );
}
