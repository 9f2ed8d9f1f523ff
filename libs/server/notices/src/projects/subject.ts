import { normalise } from '@tw/matching';
import { lotNumber } from '@tw/notice-reader';
import { hashOf } from '../storage/hash-of';
import { takeLots } from './lots';

/** What a title says is being bought, apart from the kind of notice that it heads. */
export interface Subject {
  stem: string;
  lots: string[];
  /** Null where the title names no round. */
  round: number | null;
}

const count = String.raw`([一二三四五六七八九十]|(?<!\d)\d)`;

const changing = '(?:变更|更正|澄清|答疑|补遗|补疑|补充|延期|修改|暂停)';
const amendment = String.raw`${changing}\)?(?:公告|通知|文件|纪要|书|函)?`;
const moving = '暂停 暂缓 中止 恢复 重启 推迟 延长 延迟 延后 顺延 调整 更改'.split(' ');

const decorations = [
  /^\[[^\]]{1,8}(?:[县区市]|本级|公告|公示)\]/,
  new RegExp(String.raw`^(?:[[【(]${amendment}[\]】)]|${amendment}:)`),
  /^(?:.{4,40}(?:公司|中心|事务所))?关于/,
  // 关于推迟…开标的通知. A name that begins with such a word loses it in all of its notices alike.
  new RegExp(`^(?:${changing}|${moving.join('|')})+`),
  /[([【][^()]{0,6}(?:编号|代码|备案号):[^()]{1,60}[)\]】]/g,
  /\((?:网|[^()]{0,6}(?:电子标|不见面开标|异地评标|评定分离))\)|不分标段/g,
  // A second publication or amendment is no second round.
  new RegExp(`第?${count}次(?=公示|${changing})|(?<=${amendment}[:(]?)第?${count}次`, 'g'),
  new RegExp(String.raw`(?:第[一二三四五六七八九十\d]{1,2}|(?<!\d)0\d)号(?=${changing})`, 'g'),
  new RegExp(String.raw`(?<=${amendment})\(?第?[一二三四五六七八九十\d]{1,3}号?\)?$`),
];

// 二次供水 and 第三次国土调查 are what is bought, so a round needs a kind word or a break after it.
const numberedRound = new RegExp(
  String.raw`第?${count}次(?=$|[\p{P}|]|招标|采购|公开|公告|中标|成交|竞争|询价|磋商|谈判|比选|挂网|发布|重新|废标|流标|评标|结果|资格|施工|监理)|\(([2-9])\)(?=$|\p{P}*(?:招标|中标|成交|公告|公开|废标|流标|变更|更正))`,
  'gu',
);
const unnumberedRound = /重新(?:招标|采购|挂网)|再次(?:招标|采购)|重招|\(重\)/g;

const kindWords = `
  公告 公示 通知书 通知 邀请函 邀请书 信息 文件 结果 候选人 中标人 成交人 供应商 预中标 中标 成交 中选 评标 定标 评审
  招标 采购 公开 邀请 方式 电子化 国际 国内 竞争性 磋商 谈判 询价 比选 竞价 单一来源 资格预审 资格后审 资审
  补遗书 纪要 说明 回复 事项 内容 函 重发 废标 流标 终止 失败 异常 合同 意向 预告 计划 提前
  最高投标限价 投标 报名 发售 售卖 截止 开标 会议 时间 日期 地点 最高限价 控制价 项目 工程 的 及 暨 与 和`
  .trim()
  .split(/\s+/);
const lastKindWord = new RegExp(
  `(?:${[...kindWords, ...moving, changing].join('|')}|(?<!设计|采购)施工)$`,
);

function withoutKindWords(text: string): string {
  const word = lastKindWord.exec(text.slice(-10))?.[0];
  return word ? withoutKindWords(text.slice(0, -word.length)) : text;
}

/** Some sites print the project's name, and then the same again as the lot's. */
function once(text: string) {
  const again = text.indexOf(text.slice(0, 6), 6);
  if (again < 0) return text;
  return withoutKindWords(text.slice(0, again)) === text.slice(again) ? text.slice(again) : text;
}

export function subjectOf(title: string): Subject {
  const written = normalise(title.slice(0, 400));
  const plain = decorations.reduce((text, pattern) => text.replace(pattern, ''), written);
  const { lots, rest } = takeLots(plain);

  const rounds: number[] = [];
  const taking = (round: number) => (rounds.push(round), '');
  const bare = rest
    .replace(numberedRound, (_, times?: string, bracketed?: string) =>
      taking(Number(lotNumber(times ?? bracketed ?? ''))),
    )
    .replace(unnumberedRound, () => taking(2))
    // What follows 一标段：, or stands in brackets after it, is the lot's own name.
    .replace(/(?<=.{8})\|\((?:[^()]|\([^()]*\))*\)/g, '|')
    .replace(/(?<=.{8})\|:.*/, '')
    .replace(/[\p{P}\p{S}]/gu, '');
  return {
    stem: once(withoutKindWords(bare)),
    lots,
    round: rounds.length > 0 ? Math.max(...rounds) : null,
  };
}

/** Notices with one title key may be of one project. A title of kind words alone keeps them. */
export const titleKeyOf = (title: string) => hashOf(subjectOf(title).stem || normalise(title));

/** A project number without its round. One with no digits, or only a year or a counter, identifies nothing. */
export function numberKeyOf(projectNo: string | null) {
  const key = normalise(projectNo?.slice(0, 200) ?? '')
    .replace(/\((?:\d|重\d?|第?.次)\)$/, '')
    .replace(/[\p{P}\p{S}]|号$/gu, '');
  return /[1-9]/.test(key) && !/^(?:\d{1,2}|20\d\d年?)$/.test(key) ? key : null;
}
