import { formatMeasure } from '@tw/charts';
import type { Block, Series } from '../contents/blocks';
import { colours, frame, type Paper } from './paper';

export const trendHeight = 176;

const axisWidth = 48;
const plot = { ...frame, left: frame.left + axisWidth, width: frame.width - 2 * axisWidth };
const plotHeight = 128;
const gridSteps = 4;
const mostLabels = 7;
const small = { size: 7.5, colour: colours.grey };

/** The top of an axis whose steps are round, whole numbers. */
function ceilingOf({ values }: Series) {
  const step = Math.max(gridSteps, ...values.map((value) => value ?? 0)) / gridSteps;
  const power = 10 ** Math.floor(Math.log10(step));
  return gridSteps * power * Math.ceil(step / power);
}

/** The first series as columns against the left axis, and the second as a line against the right. */
export function drawTrend(paper: Paper, { labels, series }: Extract<Block, { type: 'trend' }>) {
  paper.makeRoom(trendHeight);
  const { pdf } = paper;
  const floor = paper.y + 22 + plotHeight;
  const pitch = plot.width / labels.length;
  const xOf = (at: number) => plot.left + pitch * (at + 0.5);

  for (let step = 0; step <= gridSteps; step++)
    paper.rule(floor - (plotHeight * step) / gridSteps, colours.rule, plot);
  labels.forEach((label, at) => {
    if (at % Math.ceil(labels.length / mostLabels) > 0) return;
    paper.put(label, { x: xOf(at) - 30, y: floor + 3, width: 60 }, { ...small, align: 'center' });
  });

  function drawAxis(drawn: Series, side: 'left' | 'right', legend: string, colour: string) {
    const ceiling = ceilingOf(drawn);
    const x = side === 'left' ? frame.left - 4 : plot.left + plot.width + 4;
    const align = side === 'left' ? 'right' : 'left';
    for (let step = 0; step <= gridSteps; step++) {
      const y = floor - (plotHeight * step) / gridSteps - 6;
      const tick = formatMeasure((ceiling * step) / gridSteps, drawn.unit);
      paper.put(tick, { x, y, width: axisWidth }, { ...small, align });
    }
    const above = { x: frame.left, y: paper.y, width: frame.width };
    paper.put(`${drawn.label}（${legend}）`, above, { ...small, colour, align: side });
    return drawn.values.map((value) => (value === null ? null : (plotHeight * value) / ceiling));
  }

  const [columns, line] = series;
  if (columns) {
    const width = Math.min(22, pitch * 0.7);
    drawAxis(columns, 'left', '柱', colours.link).forEach((height, at) => {
      if (height) pdf.rect(xOf(at) - width / 2, floor - height, width, height).fill(colours.bar);
    });
  }
  if (line?.values.some(Boolean)) {
    // An unknown value breaks the line, since it is not zero.
    drawAxis(line, 'right', '折线', colours.warning).forEach((height, at, heights) => {
      if (height === null) return;
      pdf.circle(xOf(at), floor - height, 1.8).fill(colours.line);
      const before = heights[at - 1] ?? null;
      if (before === null) return;
      pdf.moveTo(xOf(at - 1), floor - before).lineTo(xOf(at), floor - height);
      pdf.lineWidth(1.2).stroke(colours.line);
    });
  }
  paper.y += trendHeight;
}
