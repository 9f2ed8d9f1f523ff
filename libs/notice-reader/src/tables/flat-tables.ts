import { withoutSpaces } from '../values/characters';
import { anyOf, pattern, upTo } from '../values/patterns';
import { alignCells } from './cell-alignment';
import { flatCells, joinCells } from './flat-cells';
import { flatHeadings } from './flat-headings';
import type { Cell, Column, Table } from './table';

const mostCells = 600;
const fewestOtherHeadings = 5;

const chapter = /^[一二三四五六七八九十]{1,3}[、.]/;
const topic =
  /采购人|代理|评[标审]|公告|PPP|其[他它]|资格|投标人|供应商|联系|文件|项目|废标|中标|成交|时间|地点|[工货]期/;
const section = pattern`^(?:\d{1,2}(?:\.\d{1,2})?[、.]?|\([一二三四五六七八九十\d]\))[^\d:]{0,12}${topic}[^,。;]{0,16}(?::|$)`;
const laterMatter =
  /^(?:本项目)?(?:评[标审](?:委员|专家|小组)|(?:招标|采购)?代理(?:机构|服务|费)|(?:采购|招标)(?:人|单位)(?:名称|信息)?(?::|$)|公[告示](?:期|时间)|主要(?:中标|成交)?标的|合同履行期限:)/;
const nextCaption = /^备?注:|^.{0,14}(?:业绩|管理机构|资格要求|资格条件|(?:情况|表):$)/;
const anyEnd = anyOf(chapter, section, laterMatter, nextCaption);
const endOfWinners = anyOf(anyEnd, /候选人|^(?:中标|成交)(?:供应商|单位|人)地址:/);

/** A column of requirements holds numbered clauses of its own, so only a new chapter ends its table. */
function endOf(columns: Column[]): RegExp {
  const headings = columns.map(({ words }) => words).join(' ');
  if (/资格(?:要求|条件)/.test(headings)) return chapter;
  return /(?:中标|成交)(?:人|供应商|单位)/.test(headings) &&
    !/候选|排[名序]|名次|备注|序号/.test(headings)
    ? endOfWinners
    : anyEnd;
}

/** The tables in a text that has lost its markup, whether it has a row on each line or a cell. */
export function flatTables(text: string): Table[] {
  const cells = flatCells(text);
  const startsLine = (cell: Cell) => text[cell.start - 1] === '\n';
  const lineAt = ({ start }: Cell) => withoutSpaces(upTo(text.slice(start, start + 50), /\n/));
  const tables: Table[] = [];

  for (let at = 0; at < cells.length;) {
    const { columns, next } = flatHeadings(cells, at);
    at = Math.max(next, at + 1);
    if (!columns) continue;
    const isCellPerLine =
      columns.filter(startsLine).length * 2 > columns.length + 1 ||
      columns.slice(1).every(startsLine);
    const ending = endOf(columns);
    const data: Cell[] = [];
    for (let cell = cells[at]; cell && data.length < mostCells; cell = cells[++at]) {
      const last = data.at(-1);
      if (startsLine(cell)) {
        const line = lineAt(cell);
        if (ending.test(line)) break;
        // The next table need not be worth reading to end this one.
        const following = flatHeadings(cells, at);
        if (following.columns || following.next - at >= fewestOtherHeadings) break;
        if (!isCellPerLine && /^\d\.\d{1,2}$/.test(line)) break;
      }
      if (last && isCellPerLine && !startsLine(cell)) data[data.length - 1] = joinCells(last, cell);
      else data.push(cell);
    }
    const [start, end] = [columns[0]?.start, data.at(-1)?.end];
    if (start === undefined || end === undefined) continue;
    const isRow = (row: (Cell | undefined)[]) => row.filter(Boolean).length > 1;
    tables.push({ start, end, columns, rows: alignCells(columns, data, startsLine).filter(isRow) });
  }
  return tables;
}
