import type { Span } from '@tw/vocabulary';
import type { Hit, Haystack } from '../haystack/haystack';
import { allMatches, everywhere, pattern, upTo } from '../values/patterns';

const amended = /变更|更正|修改|更改|调整|修正|澄清|延期/;
const subject = /[^\d:,。;“”"]{0,8}?/;
const twoHeadings = everywhere(
  pattern`(?:${amended}前|原(?=[招采磋谈公文内条时]))${subject}(?:${amended}后|现(?=[招采磋谈公文内条时])|现?${amended}(?=[为内])为?)(?:的?(?:招标|采购|文件|公告|内容|时间|信息|条款|金额))*(?:备注)?`,
);
const tableEnd = /更正日期|变更日期|[一二三四五六七八九十]、\s*其[他它]|其[他它余]\S{0,6}不变|特此/;
const longestTable = 20_000;

const cellsIn = (text: string, { start, end }: Span): Span[] =>
  allMatches(/\S+/g, text.slice(start, end)).map(({ 0: words, index }) => ({
    start: start + index,
    end: start + index + words.length,
  }));

/** A flattened table's rows: by their numbers, by its lines, or three cells at a time. */
function rowsIn(text: string, table: Span): Span[] {
  const words = text.slice(table.start, table.end);
  const numbered: number[] = [];
  for (const { 0: serial, index } of allMatches(/(?<!\S)\d{1,2}(?=\s+[^\s年月日时点分])/g, words))
    if (Number(serial) === numbered.length + 1) numbered.push(index);
  const lines = allMatches(/[^\n]+/g, words);
  const isLinePerRow = /\S[ \t]+\S/.test(lines[0]?.[0] ?? '');
  const starts =
    (numbered[0] ?? Infinity) < 3
      ? numbered
      : lines.filter((_, line) => isLinePerRow || line % 3 === 0).map(({ index }) => index);
  return starts.map((start, row) => ({
    start: table.start + start,
    end: table.start + (starts[row + 1] ?? words.length),
  }));
}

/** The new cell mostly repeats the old, so it begins where the row's two sides share the most. */
function oldPart(text: string, row: Span): Span {
  const pairs = new Map<string, Span>();
  for (let at = row.start; at < row.end - 1; at++) {
    const pair = text.slice(at, at + 2);
    if (!/\s/.test(pair)) pairs.set(pair, { start: pairs.get(pair)?.start ?? at, end: at });
  }
  const repeated = [...pairs.values()].filter(({ start, end }) => end > start);
  let [split, most] = [row.start, 0];
  for (const cell of cellsIn(text, row).slice(1, 200)) {
    const shared = repeated.filter(({ start, end }) => start < cell.start && end >= cell.start);
    if (shared.length >= most) [split, most] = [cell.start, shared.length];
  }
  return { start: row.start, end: split };
}

function tableUnder({ text, body }: Haystack, headings: Hit, limit: number) {
  const isHeading = ({ start, end }: Span) => start <= headings.start && end > headings.start;
  const marked = body.tables.find(isHeading);
  const top = marked?.rows.findIndex((row) => row.some(isHeading)) ?? -1;
  const headingRow = marked?.rows[top];
  if (
    marked &&
    headingRow &&
    !headingRow.some((one) => isHeading(one) && one.end >= headings.end)
  ) {
    // Counted from the right, since merged cells are mostly on the left.
    const column = headingRow.findIndex(isHeading) - headingRow.length;
    const old = marked.rows.slice(top + 1).flatMap((row) => row.at(column) ?? []);
    return { rows: { start: headings.end, end: marked.end }, old };
  }
  const start = headings.end;
  const rows = { start, end: start + upTo(text.slice(start, limit), tableEnd).length };
  return { rows, old: rowsIn(text, rows).map((row) => oldPart(text, row)) };
}

/** The tables of 更正前 and 更正后: their headings, their rows, and the cells that hold the old words. */
export function changeTables(haystack: Haystack) {
  // In prose a colon or a quotation follows: 原公告内容变更为：…
  const headings = haystack
    .find(twoHeadings)
    .filter((hit) => /\s/.test(haystack.text.slice(hit.start, hit.end)) || hit.words.includes('前'))
    .filter((hit) => /^\s+[^\s:“"]/.test(haystack.text.slice(hit.end, hit.end + 4)))
    .slice(0, 10);
  const tables = headings.map((hit, index) =>
    tableUnder(
      haystack,
      hit,
      Math.min(headings[index + 1]?.start ?? Infinity, hit.end + longestTable),
    ),
  );
  return {
    headings,
    rows: tables.map(({ rows }) => rows),
    oldCells: tables.flatMap(({ old }) => old),
  };
}
