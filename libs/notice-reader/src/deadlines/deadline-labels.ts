import type { DeadlineName } from '@tw/vocabulary';
import { everywhere, pattern } from '../values/patterns';

/** A deadline, or an earlier step that shuts bidders out too: signing up, or applying to qualify. */
export type Step = DeadlineName | 'signUp' | 'application';
export type Meaning = [step: Step, score: number];

const bid = /投标|响应性?|报价|应答|竞价|竞标|磋商|谈判|询价|比选|参选|响应\)/;
const handIn = /递交|提交|上传|接收|接受|送[达交至]|寄[达至]/;
const papers = /(?:招标|采购|磋商|谈判|询价|预审|比选|交易|资审|审查)\)?文件|标书/;
const obtain = /获取|下载|发售|购买|领取|出售|售卖/;
const applying = /(?:资格[预审][审查]|资审)(?:申请)?(?:文件|资料|材料|书)|申请文件/;
const deposit = /(?<!履约|质量|工资)保证金|投标保函|投标担保/;
const paying = /[缴交]纳|缴[存交入]|[汇转交][入至]|到[账帐]/;
const visit = /踏勘|勘踏|(?:勘[察查]|考察|[查察]看)现场|现场(?:勘[察查]|考察|[查察]看)/;
const closes = /的?(?:\(.{1,6}\))?截[止至](?:的?时间|日期)?/;

/** Labels before a date, with their scores. The one nearest to the date decides what it is. */
const labelTable: [Step | null, number, RegExp][] = [
  [
    null,
    0,
    /(?:公[告示]|发布|更正|变更|定标|评[标审]|[开竣完]工|签[订署到]|解密|预备会|答疑会|出具截止|样品.{0,6})(?:截止)?(?:时间|日期|期限?)|截止时间:?同(?:投标|响应|开标)(?:文件)?(?:递交|提交)?(?:截止)?时间$|附件(?:信息)?:|资料下载|公告不少于|(?:招标|采购)人(?:书面)?(?:澄清|答[疑复]).{0,8}时间|(?:回|答)复(?:截止)?时间|(?:服务|履行|有效|工|交货|供货)期/,
  ],
  [
    'deposit',
    4,
    // A label that follows the deposit's amount or heading may be another step's.
    pattern`${deposit}(?:(?!${bid}(?:文件|截止)|开标|报名|${obtain}|退).){0,14}?(?:(?:截止)?(?:时间|日期)|截止|[于在]|(?=[延推顺]))|到[账帐](?:截止)?(?:时间|日期)`,
  ],
  [
    'siteVisit',
    4,
    pattern`${visit}(?:[^,。;]{0,6}(?:时间|日期)|(?=[延推顺改]))|(?<!不组织.{0,4}|自行)${visit}[:,]?(?:.{0,6}[于在]|:)`,
  ],
  [
    'questions',
    4,
    /(?:提问|疑问|质疑|异议|澄清|答疑|提出问题)(?:(?!投标文件|投标截|开标|获取|下载|[,。;]).){0,10}(?:截止|时间|期限)|(?:提问|答疑)(?=[延推顺])/,
  ],
  [
    'documents',
    4,
    pattern`(?:${obtain}.{0,6}${papers}|${papers}.{0,6}${obtain}|获取文件|文件${obtain})(?:(?:(?!${bid}|开标|。).){0,6}(?:时间|期限|截止))?|${obtain}\)?(?:起止|截止)?(?:时间|期限)|${papers}的?提供(?:期限|时间)`,
  ],
  [
    'signUp',
    4,
    /(?:报名|(?:投标|参与|网上)申请|投标(?:登记|确认|意向)|确认参[加与])[^,。;]{0,6}(?:时间|日期|期限|截止)|报名期?(?=[延推顺改])/,
  ],
  ['documents', 3, /凡有意.{0,24}[于在]|符合资格的(?:供应商|投标人)应当?在/],
  [
    'application',
    4,
    pattern`${applying}的?(?:${handIn}(?:${closes}|时间)?|${closes})|申请${closes}|${handIn}[^,。]{0,4}${applying}(?:${closes}|的?时间)?`,
  ],
  [
    'bids',
    5,
    pattern`(?:${bid}(?:文件|[函书单])?的?${handIn}?|${handIn}|${handIn}.{2,12}文件)${closes}|截标(?:时间|日期)`,
  ],
  [
    'bids',
    3,
    pattern`(?:${bid}文件的?${handIn}|${handIn}.{0,4}${bid}(?:文件)?的?|${handIn}|应答|报价|竞价|投标)(?:起止)?时间`,
  ],
  ['opening', 4, /(?:开标|开启|开、?评标)(?:会议)?的?(?:地点[及和、与])?(?:时间|日期)|、开启/],
  ['bids', 2, pattern`${bid}文件的?${handIn}|${handIn}[^,。]{0,10}${bid}\)?文件`],
  ['opening', 2, /(?:磋商|谈判|询价|比选)(?:会议|开始)?时间|开标(?:会议?)?(?=[延推顺改将定由原])/],
];
const labels = labelTable.map(([step, score, words]) => ({
  step,
  score,
  words: everywhere(words),
}));

const byThen = /^[^。;\d]{0,10}前/;
const soon = /[^。;\d]{0,24}/;

/** What is to be done by the date: …前递交投标文件. */
const deedsAhead: [Step, RegExp][] = [
  [
    'application',
    pattern`${byThen}${soon}(?:${handIn}[^,]{0,8}${applying}|${applying}.{0,8}${handIn})`,
  ],
  ['bids', pattern`${byThen}${soon}(?:${handIn}[^,]{0,8}${bid}\)?文件|${bid}文件.{0,8}${handIn})`],
  [
    'deposit',
    pattern`${byThen}${soon}(?:(?:将|${paying}|提[交供]|递交).{0,8}${deposit}|到[账帐])|^[^。;,]{0,12}到[账帐]`,
  ],
];
const questionsAhead = pattern`${byThen}[^。;]{0,40}(?:提问|提出(?:疑问|问题|澄清)|要求.{0,6}澄清)`;
const openingAhead =
  /^[^。;,]{0,70}(?:开标(?![室厅地])|开、?评标|(?:磋商|谈判)会|(?:进行|举行|组织)(?:磋商|谈判))|^[^。;,\d]{0,12}(?:截标|截止)/;
const visitAhead = pattern`^[^。;]{0,30}(?<!不|不统一)(?:组织|进行|集合|参加).{0,8}${visit}`;
const obtainAhead = pattern`^[^。]{0,100}(?:${obtain}.{0,6}${papers}|网上报名|报名参加|进行报名)`;
const bareLabel = /(?:[\d)、.;:“"]|^)(?:截止|开始)?时间[:为]$/;
const payingLabel = pattern`${paying}(?:及到[账帐])?的?(?:截止)?(?:时间|日期|期限)[:为(在于]{0,2}$`;
const byArrival = /^[^。;\d]{0,16}以[^。;,]{0,8}到[账帐]/;
const plainClose = pattern`${bid}(?:文件|截止)|开标|报名|${papers}`;
const signature = /(?:公司|中心|政府|办公室|[局院校所]|\.(?:docx?|pdf))$/;
const bothTimes = /截止[^。;]{0,12}开标(?:时间|日期)|开标(?![室厅地])[^。;]{0,10}截止/;
const joint = /^(?:时间|日期)?(?:[、及和与暨/]|以及|\(即?|即)(?:投标)?$/;

interface Label {
  step: Step | null;
  score: number;
  start: number;
  end: number;
}

/** The last label of each sort, the nearest to the date first. */
function labelsIn(before: string): Label[] {
  const found: Label[] = [];
  for (const { step, score, words } of labels) {
    let last: Label | null = null;
    words.lastIndex = 0;
    for (let match = words.exec(before); match; match = words.exec(before))
      last = { step, score, start: match.index, end: words.lastIndex };
    if (last) found.push(last);
  }
  return found.sort((a, b) => b.end - a.end);
}

function reaches(between: string): boolean {
  // A bare 时间： belongs to the heading above it, however far that is.
  if (bareLabel.test(between)) return true;
  const isNear = between.length <= (between.endsWith(':') ? 70 : 40);
  return isNear && !signature.test(between) && !/。|详见|另行|不变|^日?前|^之?[后起]/.test(between);
}

/** The nearest label with those that are listed before it: 保证金截止时间、投标截止时间及开标时间. */
function listedWith(nearest: Label, others: Label[], before: string): Meaning[] {
  const meanings = new Map<Step, number>();
  let start = nearest.end;
  for (const label of [nearest, ...others]) {
    const isListed =
      label === nearest || (label.end < start && joint.test(before.slice(label.end, start)));
    if (!isListed || !label.step) continue;
    if (!meanings.has(label.step)) meanings.set(label.step, label.score);
    start = label.start;
  }
  const closesOrOpens = nearest.step === 'bids' || nearest.step === 'opening';
  if (closesOrOpens && bothTimes.test(before.slice(-50))) meanings.set('bids', 5).set('opening', 4);
  // Under 投标文件的提交, a bare 截止时间 is as plain as 投标截止时间.
  if (nearest.step === 'bids' && /截止时间[:为]$/.test(before)) meanings.set('bids', 5);
  return [...meanings];
}

/**
 * The steps that a date ends, each with a score, by the words around it: none where they make it
 * something else, such as the start of works, and null where they say nothing.
 */
export function meaningsOf(before: string, after: string, isRange: boolean): Meaning[] | null {
  const deed = deedsAhead.find(([, words]) => words.test(after))?.[0];
  const [nearest, ...others] = labelsIn(before);
  const label = nearest && reaches(before.slice(nearest.end)) ? nearest : null;
  const isLabelled = label?.step && before.length - label.end < 4 && /[:为]$/.test(before);
  if (deed && !isLabelled) return [[deed, 4]];
  const isPayment =
    (payingLabel.test(before) && deposit.test(before)) ||
    (byArrival.test(after) && !plainClose.test(before.slice(-24)));
  if (isPayment) return [['deposit', 4]];
  if (label) return label.step ? listedWith(label, others, before) : [];
  if (questionsAhead.test(after)) return [['questions', 3]];
  const isEnd = isRange || /^[^,。]{0,6}[前止]/.test(after) || /起至?$/.test(before);
  if (isEnd && obtainAhead.test(after)) return [['documents', 3]];
  if (!/[于至到为在]$/.test(before)) return null;
  if (visitAhead.test(after)) return [['siteVisit', 3]];
  return openingAhead.test(after) ? [['opening', 1]] : null;
}
