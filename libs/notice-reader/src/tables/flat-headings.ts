import { joinCells } from './flat-cells';
import { isHeading, isWorthReading, toColumn } from './headings';
import type { Cell, Column } from './table';

const mostColumns = 18;
const firstHalf =
  /^(?:中标供?|成交供?|投标|预算|采购|计量|项目|综合|最高|简要|服务|年度|技术|商务)$/;
/** Headings that are whole only with the words after them. */
const completion = /^.*(?:[人位商]\|名称|预算\|金额(?:\(.*\))?|\|\(.*\))$/;
const caption = /(?:情况|信息|结果|概况|需求|内容)表?$/;
/** A heading with an unknown ending passes only between known ones. */
const mayBeHeading = /^(?!.*(?:公司|中心|[局院]$|[项工][目程]$))[\p{Script=Han}()/、]{2,10}$/u;

const isKnown = (cell: Cell | undefined) =>
  cell !== undefined && !cell.words.endsWith(':') && isHeading(cell.words);

/** The run of headings from a cell on. One that breaks in two (中标 / 金额) is joined. */
function headingRun(cells: Cell[], first: number): { headings: Cell[]; next: number } {
  const headings: Cell[] = [];
  let next = first;
  for (let cell = cells[next]; cell && headings.length < mostColumns; cell = cells[++next]) {
    const [last, following] = [headings.at(-1), cells[next + 1]];
    const completes =
      last &&
      ((firstHalf.test(last.words) && cell.words.replace(/\(.*/, '').length <= 4) ||
        completion.test(`${last.words}|${cell.words}`));
    if (last && completes) headings[headings.length - 1] = joinCells(last, cell);
    else if (
      isKnown(cell) ||
      (last &&
        (firstHalf.test(cell.words) ||
          (mayBeHeading.test(cell.words) &&
            isKnown(following) &&
            !isValueOf(last, headings.length))))
    )
      headings.push(cell);
    else break;
  }
  return { headings, next };
}

/** In a table of labels and values, these labels are followed by words that pass for headings. */
const isValueOf = (label: Cell, position: number) =>
  (position === 1 && /名称|地点/.test(label.words)) ||
  /(?:方式|办法|[采招][购标](?:人|单位)|机构|负责人|联系人|经理)$/.test(label.words);

interface FlatHeadings {
  columns: Column[] | null;
  /** The first cell after the headings. */
  next: number;
}

export function flatHeadings(cells: Cell[], first: number): FlatHeadings {
  if (!isKnown(cells[first])) return { columns: null, next: first };
  const { headings, next } = headingRun(cells, first);
  if (headings.length < 2) return { columns: null, next };
  // A caption (中标情况) reads like a heading, and the real ones start after it.
  const serial = headings.slice(0, 3).findIndex(({ words }) => words === '序号');
  const start = serial < 0 ? headings.findIndex(({ words }) => !caption.test(words)) : serial;
  const columns = headings.slice(Math.max(start, 0)).map(toColumn);
  return { columns: isWorthReading(columns) ? columns : null, next };
}
