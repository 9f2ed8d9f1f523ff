import type { Span } from '@tw/vocabulary';
import type { Haystack } from '../haystack/haystack';
import { afterLast } from '../values/characters';
import { upTo } from '../values/patterns';
import { type LotMention, lotMentionsIn } from './lot-mentions';
import { outlineOf } from './outline';

/** The stretch of the body that a mention of lots governs. */
export interface LotScope extends Span {
  mention: LotMention;
  /** It opens a clause, as 第一标段： does, rather than standing in a name or a sentence. */
  isHeading: boolean;
}

interface Heading {
  scope: LotScope;
  /** Of the section that it stands in, which ends at `limit`. */
  rank: number;
  limit: number;
}

/** Where the work alone opens a clause: 监理：, 本次监理招标要求. */
const workHeading =
  /(施工|监理)(?:单位|企业|投标人|部分)?(?:资[质格])?(?:要求)?:|(?<=本次|本项目)(施工|监理)招标/g;
const clauseStart =
  /(?:^|[\s。;:,、“"【[①-⑳⑴-⒇]|\d\.\d{0,2}|\s0\d\d|其中|对于?|参[加与]|本次|本项目|^本|将)[( ]?$/;
const paragraphStart = /(?:^|[\n。;])(?:0\d\d)?[ (【]*$/;
const longestScope = 3000;

function mentionsOf(haystack: Haystack): LotMention[] {
  // A figure that ends one cell of a table does not number the 包 that opens the next.
  const named = lotMentionsIn(haystack.dense).filter(({ from, to }) => {
    const { start, end } = haystack.spanOf(from, to);
    return !/^\d+[\n\t][包标]/.test(haystack.text.slice(start, end));
  });
  const headed = haystack.dense.includes('监理')
    ? haystack.find(workHeading).map(({ words, from, to }): LotMention => {
        const work = words.startsWith('监理') ? '监理' : '施工';
        return { numbers: [], work, unit: '标段', from, to };
      })
    : [];
  const apart = headed.filter(({ from, to }) => !named.some((m) => m.from < to && from < m.to));
  const isDivided = new Set([...named, ...apart].map(({ work }) => work === '监理')).size > 1;
  return isDivided ? [...named, ...apart].sort((a, b) => a.from - b.from) : named;
}

const lineEnd = (text: string, from: number) =>
  from + upTo(text.slice(from, from + longestScope), /\n/).length;

/** The end of as many lines as a sample has. */
function linesLike(text: string, from: number, sample: string) {
  const lines = sample.trim().split('\n').length;
  if (lines > 3) return from + Math.max(3 * sample.length, 600);
  let end = from - 1;
  for (let line = 0; line < lines; line++) end = lineEnd(text, end + 1);
  return Math.min(end, from + Math.max(4 * sample.length, 200));
}

/** A mention inside a sentence holds to its end; one in brackets after a value holds for that value. */
function inlineScope(text: string, { start, end }: Span): Span {
  const isAfterValue =
    /\((?:适用于?|仅?限)?$/.test(text.slice(Math.max(0, start - 4), start)) &&
    /^(?:适用)?\)[\s,;。、]/.test(text.slice(end, end + 4));
  if (!isAfterValue)
    return { start, end: end + upTo(text.slice(end, end + 200), /[。;\n]/).length };
  const from = Math.max(0, start - 60);
  return { start: from + afterLast(text.slice(from, start), '。;,\n'), end };
}

/**
 * A heading holds until the next one, or the end of its numbered section. The last of a list holds
 * no further than its fellows do, since what follows a list is said of all the lots.
 */
export function lotScopesOf(haystack: Haystack): LotScope[] {
  const { text } = haystack;
  const mentions = mentionsOf(haystack);
  if (!mentions.some(({ numbers, work }) => numbers.length > 0 || work)) return [];
  const lastEnd = haystack.spanOf(0, mentions.at(-1)?.to ?? 0).end;
  const outline = outlineOf(text.slice(0, lastEnd + longestScope + 20));
  const scopes: LotScope[] = [];
  let open: Heading | null = null;
  let passed = 0;

  for (const mention of mentions) {
    const span = haystack.spanOf(mention.from, mention.to);
    const lead = text.slice(Math.max(0, span.start - 8), span.start);
    while ((outline[passed]?.start ?? Infinity) < span.start) passed++;
    const own = outline[passed - 1];
    const isNumbered = own !== undefined && /^[\s(【]*$/.test(text.slice(own.end, span.start));
    const isInTitle = /^.{0,6}(?:公告|公示)/.test(text.slice(span.end, span.end + 8));
    if (isInTitle || (!isNumbered && !clauseStart.test(lead))) {
      scopes.push({ ...inlineScope(text, span), mention, isHeading: false });
      continue;
    }
    const previous: Heading | null = open && span.start < open.limit ? open : null;
    // 一标段：施工标段 is one heading.
    if (previous?.scope.mention.numbers.length && mention.from - previous.scope.mention.to < 3)
      continue;

    const following = outline.slice(passed, passed + 80).filter(({ start }) => start >= span.end);
    const [first] = following;
    let rank: number = isNumbered ? own.rank : (previous?.rank ?? own?.rank ?? 9);
    const opensList = first?.isFirst && first.start - span.end < 30;
    if (opensList) rank = Math.min(rank, first.rank - 0.1);
    const limit = Math.min(
      following.find((next) => next.rank <= rank)?.start ?? text.length,
      span.end + longestScope,
    );

    const before = previous?.scope.mention.numbers ?? [];
    const isRepeat =
      !mention.work &&
      before.length === mention.numbers.length &&
      before.every((number, at) => number === mention.numbers[at]);
    const sample: string =
      previous && !isRepeat ? text.slice(previous.scope.start, span.start) : '';
    const standsAlone = isNumbered || opensList || paragraphStart.test(lead);
    let end = limit;
    if (sample && !isNumbered && !opensList) end = linesLike(text, span.start, sample);
    else if (!standsAlone) end = lineEnd(text, span.end + 2);
    if (previous) previous.scope.end = span.start;
    const scope = { start: span.start, end: Math.min(end, limit), mention, isHeading: true };
    scopes.push(scope);
    open = { scope, rank, limit: standsAlone || previous ? limit : Math.min(limit, end + 200) };
  }
  return scopes;
}
