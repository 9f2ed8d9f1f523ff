import { type Found, unplaced } from '../haystack/found';
import { best, type Ranked } from '../haystack/ranking';
import type { Hit, Haystack } from '../haystack/haystack';
import { nameAsWritten } from '../haystack/names';
import { afterLast } from '../values/characters';
import { leadingBareName, leadingOrganisation } from '../values/organisation-names';
import { allMatches, everywhere, pattern, upTo } from '../values/patterns';

const naming =
  /(?:[、及和与]|信息|名称|全称|单位|地址|(?:项目)?(?:负责|联系)人|联系(?:方式|电话)|电话|如下|盖章|采购包\d{1,2}、?|\([^()]{1,10}\)){0,12}/;

export const buyerWords =
  /采购人|招标人|采购单位|招标单位|比选人|询价人|发包人|招标方|采购方(?!式)|征集人/;
export const agentWords =
  /(?:招标|采购|委托)?代理(?:机构|单位|公司|人)|(?:招标|采购)代理|集中采购机构|集采机构|(?:招标|采购)(?:组织|执行)?机构/;
const ownerWords =
  /建设单位|项目业主|业主单位|项目单位|项目法人|实施机构|委托单位|需求单位|甲方|业主/;

const partyLabel = everywhere(
  pattern`(?:(?<buyer>${buyerWords})|(?<agent>${agentWords})|(?<owner>${ownerWords}))${naming}`,
);
const notNaming = /地址$|[责系]人$|电话$/;
const connector =
  /^(?:[\s:_“"]|为|是|\(?\d[.、)]|(?:单位|机构|采购人|招标人)? ?(?:名\s?称|全\s?称)){1,8}/;

/** 某代理公司受某局的委托, and 某局委托某代理公司. */
const commission = /受(?![理到])(?:采购人|招标人|采购单位)?:?(?=[^,。;]{4,70}委托)/g;
const commissioned = /(?:[现特,)]委托|委托[,、])(?=[^,。;]{4,30}(?:公司|中心))/g;
/** A developer lets its estate's management: 本项目由某置业有限公司开发建设. */
const developed = /由(?=[^,。;]{4,30}公司(?:投资|开发)建设)/g;
const intermediary =
  /(?:咨询|招标|投标|代理|项目管理|工程管理|监理).{0,10}公司$|(?:采购|交易|招标|投标|出让)(?:服务)?中心$/;
/** The names that sign a notice stand on lines of their own, above its date. */
const signature = /\n(?:20\d\d|二[〇○零Oo0].{2}) ?年[^\n]{4,12}(?=\n|$)/g;
const trailingRemark = /(?:\((?:以下|下称|简称|招标|采购|代理)[^()]{0,24}\))?,?接?$/;
const titledAgent =
  /^(?:\[[^\]]*\]|【[^】]*】)*(.{4,30}?(?:(?:咨询|招标|代理|管理|监理|投标).{0,10}公司|事务所|(?:采购|交易)中心))关于/;

const nameIn = (haystack: Haystack, start: number, end: number, score: number): Ranked<string> => ({
  value: nameAsWritten(haystack, { start, end }),
  start,
  end,
  score,
});

function nameAt(
  haystack: Haystack,
  start: number,
  score: number,
  isVouched = false,
): Ranked<string>[] {
  const ahead = haystack.text.slice(start, start + 110);
  const known = leadingOrganisation(ahead);
  // After a clear label, a name may run past a known ending: 某某镇中心完小.
  const mayRunOn = isVouched && !/\s|公司/.test(ahead.slice(0, known + 1));
  const length = mayRunOn ? Math.max(known, leadingBareName(ahead)) : known;
  return length ? [nameIn(haystack, start, start + length, score)] : [];
}

function labelled(haystack: Haystack, hit: Hit): Ranked<string>[] {
  const link = connector.exec(haystack.text.slice(hit.end, hit.end + 24))?.[0];
  if (!link || (notNaming.test(hit.words) && !/名\s?称/.test(hit.words + link))) return [];
  const isStated = /[:为是]/.test(link);
  if (!isStated && /\p{L}/u.test(haystack.text.charAt(hit.start - 1))) return [];
  return nameAt(
    haystack,
    hit.end + link.length,
    (hit.groups.owner ? 2 : 4) - (isStated ? 0 : 0.5),
    link.includes(':'),
  );
}

/** The name that ends just before 受. */
function nameBefore(haystack: Haystack, hit: Hit): Ranked<string>[] {
  const from = Math.max(0, hit.start - 80);
  const before = haystack.text
    .slice(from, hit.start)
    .trimEnd()
    .replace(trailingRemark, '')
    .trimEnd();
  const start = afterLast(before, ' \n\t,。:;、');
  const phrase = before.slice(start).replace(/^.*(?:公告|公示|规定|要求)/, '');
  const end = from + before.length;
  return nameAt(haystack, end - phrase.length, 3)
    .map((name) => nameIn(haystack, name.start, Math.min(name.end, end), name.score))
    .filter(({ value }) => /^.{4,}(?:公司|中心|事务所|合伙[)）])$/.test(value));
}

function principalAfter(haystack: Haystack, hit: Hit): Ranked<string>[] {
  const start = haystack.spanOf(hit.to, hit.to + 1).start;
  const phrase = upTo(haystack.text.slice(start, start + 110), /\s?[的之]?\s?委\s?托/);
  const length = leadingOrganisation(phrase) || leadingBareName(phrase);
  return length ? [nameIn(haystack, start, start + length, 3)] : [];
}

function signers(haystack: Haystack): Ranked<string>[] {
  const dateAt = allMatches(signature, haystack.text).at(-1)?.index ?? 0;
  const lineAbove = (end: number) => ({ start: haystack.text.lastIndexOf('\n', end - 1) + 1, end });
  const last = lineAbove(dateAt);
  return [lineAbove(last.start - 1), last].flatMap(({ start, end }) =>
    nameAt(haystack, start, 0.5).filter((name) => name.end === end),
  );
}

interface Parties {
  buyers: Ranked<string>[];
  agents: Ranked<string>[];
}

/** Adds the parties that sentences and signatures name. */
function addUnlabelled(haystack: Haystack, { buyers, agents }: Parties) {
  for (const hit of haystack.find(commission)) {
    buyers.push(...principalAfter(haystack, hit));
    agents.push(...nameBefore(haystack, hit));
  }
  for (const { to } of haystack.find(commissioned)) {
    const names = nameAt(haystack, haystack.spanOf(to, to + 1).start, 2);
    agents.push(...names.filter(({ value }) => intermediary.test(value)));
  }
  for (const { to } of haystack.find(developed))
    buyers.push(...nameAt(haystack, haystack.spanOf(to, to + 1).start, 1));
  for (const signer of signers(haystack)) {
    if (intermediary.test(signer.value)) agents.push(signer);
    else if (!/公司$|交易|采购|招投?标/.test(signer.value)) buyers.push(signer);
  }
}

export function readParties(haystack: Haystack, title: string, planner?: Found<string> | null) {
  const { buyers, agents }: Parties = { buyers: [], agents: [] };
  for (const hit of haystack.find(partyLabel))
    (hit.groups.agent ? agents : buyers).push(...labelled(haystack, hit));
  const isSettled = (names: Ranked<string>[]) =>
    names.length === 1 && names.some(({ score }) => score >= 4);
  if (!isSettled(buyers) || !isSettled(agents)) addUnlabelled(haystack, { buyers, agents });

  const buyer = planner ?? best(buyers);
  const inTitle = titledAgent.exec(title.slice(0, 120))?.[1];
  const titled = inTitle && inTitle !== buyer?.value ? unplaced(inTitle) : null;
  return { buyer, agent: best(agents.filter(({ value }) => value !== buyer?.value)) ?? titled };
}
