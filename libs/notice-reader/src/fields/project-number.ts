import { type Found, unplaced } from '../haystack/found';
import { best, type Ranked } from '../haystack/ranking';
import type { Hit, Haystack } from '../haystack/haystack';
import { firstTerm, type TermTable } from '../terms/term-table';
import { narrow } from '../values/characters';
import { lotName } from '../values/lot-names';
import { allMatches, pattern, upTo } from '../values/patterns';

const numberLabel =
  /(?:编号|编码|登记号|项目号|序列号|招标序号|招标文号|采购文号)(?:\([^()\d]{1,10}\)|\/包号)?/g;

/** The score of a label, by the words before 编号. Zero rules it out. */
const labelScores: TermTable<number> = [
  [
    0,
    /(?:证书?|注册|预算|计划|备案|批[准复文]|批准文件|邮政|许可证?|品目|条目|资格|职称|合同|通知书|一号通|平台工程|申请|任务|商品|信用|机构|内部|会员|[帐账]户)(?:编号|编码|登记号)/,
  ],
  [5, /(?:项目|招标|采购|磋商|谈判|询价|比选)\)?(?:编号|编码|号)/],
  [4, /(?:文件|标书|交易|工程|代理|受理|登记|档案|项目|名称[及和与])(?:编号|登记号)|文号|招标序号/],
  [3, /(?:标段|标包|包|公告)\)?(?:编号|编码)|序列号/],
  [2, /(?:^|[^\p{L}])编号/u],
];

const lead = /^(?:[\s:)]|为|是){1,5}/;
const codeRun =
  /^(?:[\p{L}\p{N}_\-—–－/.#*()[\]【】〔〕〖〗﹝﹞]|(?<=[-\d\]】〕A-Z]) (?=[-[【〔]|\d+(?:[号\n)]|-\w))|(?<=-)\s|(?<=^\D{2,12}) (?=[\d[【〔(-]|\D{2,4} \d))+/u;
const nextField =
  /(?:\d{1,2}[、.]|[一二三四五六七八九十])?(?:采购|招标|工程)?(?:项目(?:名称|编号)|[采招][购标](?:人|方式|内容|条件)|标段名称|发布)/;
const bracket = /([([【〔])|[)\]】〕]/g;

/** Cuts a run where the number ends: at a bracket that it didn't open, a remark or the next words. */
function numberIn(run: string): string {
  // Most are letters and digits alone, with nothing to cut.
  if (/^[\w-]*[A-Za-z\d]$/.test(run)) return run;
  const code = upTo(run, nextField);
  const open: number[] = [];
  for (const { 1: opens, index } of allMatches(bracket, code)) {
    if (opens) open.push(index);
    else if (open.pop() === undefined) return numberIn(code.slice(0, index));
  }
  return code
    .slice(0, open[0])
    .replace(
      /(?<=\d.*)(?:\((?:[^()]*(?:编号|招标文件)[^()]*|[^()]{10,})\)|【[^【】]{10,}】).*$/,
      '',
    )
    .replace(/(?<=\d)[一二三四五六七八九十]$|(?<=^[\w-]{10,})\/[\w-]{10,}$/, '')
    .replace(/(?<=\d号)\p{Script=Han}.*$/u, '')
    .replace(/(?<=[\dA-Za-z)])(?!号)\p{Script=Han}{2,}[^\d]*$/u, '')
    .replace(/[-—/.*_\s]+$/, '');
}

/** A safety licence, a safety officer's card or a builder's registration, which results list under a bare 编号. */
const certificate = /安许|许可?证|证字|[建水交]安[ABC]|^\p{Script=Han}[12]\d{11}(?:\d{4})?$/u;

const isNumber = (code: string) =>
  code.length >= 4 &&
  code.length <= 50 &&
  /\d.*\d/.test(code) &&
  !certificate.test(code) &&
  !/^\d{1,2}\.|\d年|项目|工程[^(\d[【-]|.{4}工程\(|公司/.test(code);

function numberAt(text: string, at: number, isSetOff = false): Found<string> | null {
  const gap = lead.exec(text.slice(at, at + 6))?.[0].length ?? 0;
  const start = at + gap;
  const code = numberIn(codeRun.exec(text.slice(start, start + 70))?.[0] ?? '');
  return isNumber(code) && !lotName.test(code.slice(0, 4)) && (gap || isSetOff || /^\w/.test(code))
    ? { value: code, start, end: start + code.length }
    : null;
}

/** Under a heading of a flattened table: the other headings come first, then perhaps a row number. */
const otherHeadings = /^(?:\s[\p{Script=Han}()]{2,14}){1,9}(?:\s0?1)?(?=\s[A-Za-z][\w-]{7})/u;

const firstLot = pattern`^:\s?${lotName}(?=:)`;
/** 项目名称及编号：某某工程（QL-2026-015） */
const projectName = /^:\s?[^\n:,;、(]{4,60}[,;、(]/;

function numberFurtherOn(haystack: Haystack, hit: Hit): Found<string> | null {
  const ahead = haystack.text.slice(hit.end, hit.end + 120);
  const headings = otherHeadings.exec(ahead)?.[0];
  const lead = /名称[及和与、]/.test(haystack.before(hit, 6))
    ? projectName.exec(ahead)?.[0]
    : (firstLot.exec(ahead)?.[0] ?? (/编[号码]|代码/.test(headings ?? '') ? null : headings));
  return lead ? numberAt(haystack.text, hit.end + lead.length, true) : null;
}

function labelled(haystack: Haystack, hit: Hit): Ranked<string> | null {
  const isAlone = /\s/.test(haystack.text.charAt(hit.start - 1));
  const score =
    firstTerm(labelScores, haystack.before(hit, 6) + upTo(hit.words, /\(/)) ?? (isAlone ? 2 : 0);
  if (!score) return null;
  const direct = numberAt(haystack.text, hit.end);
  const found = direct ?? numberFurtherOn(haystack, hit);
  return (
    found && {
      value: haystack.quote(found).replaceAll(' ', ''),
      start: found.start,
      end: found.end,
      score: direct ? score : score - 0.5,
    }
  );
}

export function readProjectNumber(haystack: Haystack, title: string): Found<string> | null {
  const candidates = haystack
    .find(numberLabel)
    .map((hit) => labelled(haystack, hit))
    .filter((found) => found !== null);
  const label = /(?:项目|招标|采购)编号/.exec(title);
  const titled = label && numberAt(narrow(title), label.index + label[0].length);
  return best(candidates) ?? (titled ? unplaced(title.slice(titled.start, titled.end)) : null);
}
