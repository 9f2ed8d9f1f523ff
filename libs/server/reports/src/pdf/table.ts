import { sumOf } from '@tw/vocabulary';
import type { Block } from '../contents/blocks';
import { colours, frame, type Paper, type TextStyle } from './paper';

const size = 8.5;
const padding = { x: 4, y: 2.5 };
const barsWidth = 96;
const barHeight = 7;
/** A longer text is cut, so that one row always fits on a page. */
const longestCell = 120;

const clipped = (text: string) =>
  text.length > longestCell ? `${text.slice(0, longestCell)}…` : text;

/** Repeats its head on each page. */
export function drawTable(
  paper: Paper,
  { columns, rows, bars }: Extract<Block, { type: 'table' }>,
  urlOf: (noticeId: number) => string,
) {
  const gap = bars ? barsWidth : 0;
  const widthOf = (some: typeof columns) => sumOf(some, ({ share }) => share);
  const scale = (frame.width - gap) / widthOf(columns);
  const places = columns.map(({ share, figure }, at) => ({
    x: frame.left + widthOf(columns.slice(0, at)) * scale + (at > 0 ? gap : 0) + padding.x,
    width: share * scale - 2 * padding.x,
    align: figure ? ('right' as const) : ('left' as const),
  }));
  const barsLeft = frame.left + widthOf(columns.slice(0, 1)) * scale;
  const longest = Math.max(0, ...(bars ?? []).map((value) => value ?? 0));

  const heightOf = (cells: string[]) =>
    2 * padding.y +
    Math.max(...places.map(({ width }, at) => paper.heightOf(cells[at] ?? '', width, { size })));

  function drawCells(cells: string[], styleAt: (column: number) => Partial<TextStyle>) {
    const y = paper.y + padding.y;
    places.forEach(({ align, ...place }, at) =>
      paper.put(cells[at] ?? '', { ...place, y }, { size, align, ...styleAt(at) }),
    );
    paper.y += heightOf(cells);
  }

  function drawHead() {
    const titles = columns.map(({ title }) => title);
    paper.pdf.rect(frame.left, paper.y, frame.width, heightOf(titles)).fill(colours.tint);
    drawCells(titles, () => ({ colour: colours.grey }));
  }

  rows.forEach((row, index) => {
    const cells = row.cells.map(clipped);
    const height = heightOf(cells);
    const turned = paper.makeRoom(index === 0 ? 2 * height : height);
    if (turned || index === 0) drawHead();
    const value = bars?.[index] ?? 0;
    if (value > 0) {
      const length = Math.max(0.5, (barsWidth * value) / longest);
      paper.pdf.rect(barsLeft, paper.y + padding.y + 3.5, length, barHeight).fill(colours.bar);
    }
    if (row.noticeId) paper.pdf.link(frame.left, paper.y, frame.width, height, urlOf(row.noticeId));
    drawCells(cells, (column) => (column === 0 && row.noticeId ? { colour: colours.link } : {}));
    paper.rule(paper.y);
  });
  paper.y += 5;
}
