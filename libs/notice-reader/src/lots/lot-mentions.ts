import type { WorkType } from '@tw/vocabulary';
import { lotNumber } from '../values/lot-names';
import { allMatches, everywhere, pattern } from '../values/patterns';

/** Words that name lots: by number (第三至五标段), by their work (监理标段), or both. */
export interface LotMention {
  /** 3, 4, 5, or A. With no `work` either, the words mean every lot (各标段). */
  numbers: string[];
  work: WorkType | null;
  /** 标段 or 包. */
  unit: string;
  from: number;
  to: number;
}

const works: Record<string, WorkType> = {
  施工: '施工',
  监理: '监理',
  设计: '勘察设计',
  勘察: '勘察设计',
  勘察设计: '勘察设计',
  工程总承包: 'EPC',
  EPC: 'EPC',
  货物: '货物',
  设备: '货物',
  采购: '货物',
};
const work = /勘察设计|工程总承包|EPC|施工(?!监理)|监理|设计|勘察/;

const chinese = /[一二三四五六七八九十][一二三四五六七八九十百零]{0,4}/;
const arabic = /\d{1,3}(?!\d)/;
const coded =
  /(?:[A-Z]{2,5}\d{0,2}-(?=[A-Z]{2}))?[A-Z]{1,5}-?\d{1,2}(?!\d)|(?:III|II|IV|VI|[A-Z])(?![A-Za-z\d])|[Ⅰ-Ⅹ]/;
const listOf = (one: RegExp) => pattern`${one}(?:[、,/和及至到~—-]第?${one}){0,40}`;
const list = pattern`${listOf(chinese)}|(?<![\d.])${listOf(arabic)}|(?<![A-Za-z])${listOf(coded)}`;

const numberFirst = pattern`第?(?!(?<=[同任每某统唯]|任[何意])一)(?<early>${list})[#号]?(?<between>${work})?(?<unit>标段|标包|合同[段包]|分标|[分子]?包(?![括含装干工头封裹扎]|(?<=\d包)[一二三四五六七八九十](?![批台套项级]))|标(?=[:(、,;。]|$|施工|监理|招标|中标|工期|预算))(?!(?:\(包\))?划分:)`;
const numberLast = pattern`(?<!个)(?<lead>标段|标包|标项|合同[包段]|采购包|分标|(?<![承外书打红])包[组件段]?)(?:号:?|\()?(?<late>${list})(?![\d.]\d|[个万元年月日天次期批家名份])`;
const byWork = pattern`(?<alone>${work}|货物|设备|采购(?=标段))(?:类|服务)?标(?:段|(?![准志识线的书]))(?!名称|编号|划分|数)`;
const mention = everywhere(
  pattern`(?<before>${work})?(?:${numberFirst}|${numberLast})|${byWork}|(?:各个?|每个?|所有|全部)(?:标段|标包|包(?![括含装]))`,
);

/** Most notices name no lot, and this is far quicker than looking for the mentions. */
const sign =
  /标(?:[段包项]|(?<=[\dA-ZⅠ-Ⅹ一二三四五六七八九十工理计察][#号分]?标))|合同[段包]|包(?:[组件段号:(]?[\dA-Z一二三四五六七八九十]|(?<=[\dA-ZⅠ-Ⅹ一二三四五六七八九十][#号分子]?包))/g;
const ofLists = /[\dA-ZⅠ-Ⅹ一二三四五六七八九十百零第、,/和及至到~—#号-]/;
const reach = 120;
const mostLots = 200;

function between(first: string, last: string): string[] {
  const count = Number(last) - Number(first) + 1;
  return count > 0 && count <= mostLots
    ? Array.from({ length: count }, (_, step) => String(Number(first) + step))
    : [first, last];
}

const single =
  /^(?:\d+|[一二三四五六七八九]?(?:百零?[一二三四五六七八九]?)?(?:十[一二三四五六七八九]?)?)$/;

function numbersIn(written: string): string[] {
  if (single.test(written)) return [lotNumber(written)];
  // 一二标段 are two lots.
  const spaced = written.replace(/(?<=[一二三四五六七八九])(?=[一二三四五六七八九])/g, '、');
  const numbers = spaced.split(/[、,/和及]第?/).flatMap((part) => {
    const [first = '', last] = part.split(/(?:[至到~—]|(?<![A-Z])-(?![A-Z]{2}))第?/).map(lotNumber);
    return last === undefined ? [first] : between(first, last);
  });
  // In 四、一标段 the first number is the paragraph's.
  return Number(numbers[0]) >= Number(numbers[1]) ? numbers.slice(1) : numbers;
}

function mentionOf({ 0: all, index, groups = {} }: RegExpExecArray, offset: number): LotMention {
  const written = groups.early ?? groups.late;
  return {
    numbers: written ? numbersIn(written) : [],
    work: works[groups.before ?? groups.between ?? groups.alone ?? ''] ?? null,
    unit: (groups.unit ?? groups.lead)?.includes('包') ? '包' : '标段',
    from: offset + index,
    to: offset + index + all.length,
  };
}

/** 第一标段、第二标段 and 一标段至五标段 are one mention each. */
function joined(text: string, mentions: LotMention[]): LotMention[] {
  const all: LotMention[] = [];
  for (const next of mentions) {
    const last = all.at(-1);
    const gap = last && next.from - last.to < 6 ? text.slice(last.to, next.from) : '';
    const link = /^([、,和及与/至到~-])(?:\d{3})?$/.exec(gap)?.[1];
    const [end, start] = [last?.numbers.at(-1), next.numbers[0]];
    const isAlike = next.work === null || next.work === last?.work;
    if (last && end && start && isAlike && link) {
      const bridge = '至到~-'.includes(link) ? between(end, start) : [];
      last.numbers = [...new Set([...last.numbers, ...bridge, ...next.numbers])].slice(0, mostLots);
      last.to = next.to;
    } else all.push(next);
  }
  return all;
}

/** The lots that a narrowed text without white space names, in order. */
export function lotMentionsIn(text: string): LotMention[] {
  const stretches: { from: number; to: number }[] = [];
  for (const { index } of allMatches(sign, text).slice(0, 600)) {
    let first = index;
    while (first > index - reach && ofLists.test(text.charAt(first - 1))) first--;
    const from = Math.max(0, first - 7);
    const last = stretches.at(-1);
    if (last && from <= last.to) last.to = index + 30;
    else stretches.push({ from, to: index + 30 });
  }
  return joined(
    text,
    stretches.flatMap(({ from, to }) =>
      allMatches(mention, text.slice(from, to + 8))
        .map((match) => mentionOf(match, from))
        .filter((one) => one.from < to),
    ),
  );
}
