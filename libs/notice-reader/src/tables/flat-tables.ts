import { withoutSpaces } from '../values/characters';
import { alignCells } from './cell-alignment';
import { isHeading, isWorthReading, toColumn } from './headings';
import type { Cell, Table } from './table';

const mostColumns = 16;
const mostCells = 600;

/** A word, with the letters of a spaced-out one (地 址) and any unit or ending that strayed from it. */
const token =
  /(?:(?:[序包地数单备名工质金总排得规型品] [号址量位注称期额价名分格牌](?!\S))|\S+)(?:\s(?:\((?:人民币|单位)?:?万?[元%天分]\)|万?元(?!\S)|(?:有限|责任|股份){0,2}公?司(?!\S)))?/g;
const keyHeading = /供应商|单位|[标选交]人|服务商|名称|金额|价|预算/;
const nextSection =
  /^(?:[一二三四五六七八九十]{1,3}[、.]|\([一二三四五六七八九十]\)|\d{1,2}(?:[、.]|\.\d{1,2}[、.]?)[^\d:]{0,12}(?:采购人|代理|评[标审]|公告|PPP|其[他它]|资格|投标人|供应商|联系|[招采][标购]文件|项目|废标|中标|成交|时间|地点)|备?注:|(?:本项目)?(?:评[标审](?:委员|专家|小组)|(?:招标|采购)?代理(?:机构|服务|费)|(?:采购|招标)(?:人|单位)(?:名称|信息)?(?::|$)|公[告示](?:期|时间)|主要(?:中标|成交)?标的|合同履行期限:)|.{0,12}(?:业绩|管理机构|资格要求|资格条件))/;

const joined = (first: Cell, last: Cell, text: string): Cell => ({
  start: first.start,
  end: last.end,
  words: withoutSpaces(text.slice(first.start, last.end)),
});

/** The tables in a text that has lost its markup, whether it has a row on each line or a cell. */
export function flatTables(text: string): Table[] {
  const cells = Array.from(text.matchAll(token), ({ 0: words, index }) => ({
    start: index,
    end: index + words.length,
    words: words.length > 30 ? words : withoutSpaces(words),
  }));
  const startsLine = (cell: Cell) => text[cell.start - 1] === '\n';
  const tables: Table[] = [];

  /** The headings from a cell on. One that breaks over two lines (中标 / 金额) is joined. */
  function headingsAt(first: number): { headings: Cell[]; next: number } {
    const headings: Cell[] = [];
    let next = first;
    for (let cell = cells[next]; cell && headings.length <= mostColumns; cell = cells[next]) {
      const following = cells[next + 1];
      const isHalf =
        headings.length > 0 &&
        /^(?:中标|成交|投标|预算|采购|计量|项目|综合|最高|简要|\(.*\))$/.test(cell.words);
      if (isHeading(cell.words) && !cell.words.endsWith(':')) headings.push(cell);
      else if (isHalf && following && isHeading(following.words))
        headings.push(joined(cell, cells[next++ + 1] ?? cell, text));
      else break;
      next++;
    }
    return { headings, next };
  }

  function tableHeadingsAt(first: number) {
    const found = headingsAt(first);
    // A caption (中标情况) reads like a heading; the real ones start at 序号, or on the last line.
    const lineStarts = found.headings.filter(startsLine);
    const isRowPerLine = lineStarts.length * 2 <= found.headings.length;
    const serial = found.headings.findIndex(({ words }) => words === '序号');
    const caption = found.headings.findIndex(
      ({ words }) => !/(?:情况|信息|结果|概况|需求|内容)$/.test(words),
    );
    const headings = found.headings.slice(
      serial >= 0 && serial < 3 ? serial : Math.max(caption, 0),
    );
    const columns =
      headings.length > 1 && headings.some(({ words }) => keyHeading.test(words))
        ? headings.map(toColumn)
        : [];
    return { columns: isWorthReading(columns) ? columns : null, next: found.next, isRowPerLine };
  }

  for (let at = 0; at < cells.length;) {
    const { columns, next, isRowPerLine } = tableHeadingsAt(at);
    at = Math.max(next, at + 1);
    if (!columns) continue;
    const data: Cell[] = [];
    for (let cell = cells[at]; cell && data.length < mostCells; cell = cells[++at]) {
      const previous = data.at(-1);
      if (
        startsLine(cell) &&
        (nextSection.test(
          withoutSpaces(text.slice(cell.start, cell.start + 40).split('\n', 1)[0] ?? ''),
        ) ||
          tableHeadingsAt(at).columns)
      )
        break;
      if (previous && !isRowPerLine && !startsLine(cell) && previous.words.length < 200)
        data[data.length - 1] = joined(previous, cell, text);
      else data.push(cell);
    }
    const [start, end] = [columns[0]?.start, data.at(-1)?.end];
    if (start !== undefined && end !== undefined)
      tables.push({ start, end, columns, rows: alignCells(columns, data, startsLine) });
  }
  return tables;
}
