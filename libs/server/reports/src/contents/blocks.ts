import {
  describeBasis,
  formatMeasure,
  isThin,
  thinDataWarning,
  type Chart,
  type MeasureUnit,
} from '@tw/charts';

export interface Table {
  /** `share` is a column's part of the width. Figures are aligned to the right. */
  columns: { title: string; share: number; figure?: boolean }[];
  /** A row with a `noticeId` is a link to that notice. */
  rows: { cells: string[]; noticeId?: number }[];
}

export interface Series {
  label: string;
  unit: MeasureUnit;
  values: (number | null)[];
}

/** What a report is made of, with nothing of how it is drawn. */
export type Block =
  | { type: 'heading' | 'text' | 'warning' | 'caption'; text: string }
  | { type: 'stats'; stats: { label: string; value: string }[] }
  | { type: 'trend'; labels: string[]; series: Series[] }
  /** With `bars`, each row also draws its value as a bar, after its first cell. */
  | ({ type: 'table'; bars?: Series['values'] } & Table);

export interface Contents {
  title: string;
  /** Under the title: what the report covers. */
  scope: string;
  chapters: { title: string; blocks: Block[] }[];
}

/** Each chapter's title, with what makes its blocks from the report's figures. */
export type Chapters<Figures> = Record<string, (figures: Figures) => Block[]>;

const nothingKnown: Block = { type: 'caption', text: '已收录的公告中没有记录。' };

export const chaptersOf = <Figures>(chapters: Chapters<Figures>, figures: Figures) =>
  Object.entries(chapters).map(([title, blocksOf]) => {
    const blocks = blocksOf(figures);
    return { title, blocks: blocks.length > 0 ? blocks : [nothingKnown] };
  });

export const conclusionOf = <Row>({ basis, measures, conclusion }: Chart<Row>) =>
  isThin(basis, measures[0].unit) ? null : conclusion;

/** As on a page: thin data is listed, but neither drawn nor concluded from. */
export function chartBlocks<Row>(chart: Chart<Row>, noticeOf?: (row: Row) => number): Block[] {
  const { title, kind, dimension, rows, labelOf, measures, basis, note = '' } = chart;
  const heading: Block = { type: 'heading', text: title };
  if (rows.length === 0) return [heading, nothingKnown];
  const thin = isThin(basis, measures[0].unit);
  const remark = thin ? thinDataWarning : chart.conclusion;
  const series = measures.map(({ label, unit, of }) => ({ label, unit, values: rows.map(of) }));
  const trend: Block = { type: 'trend', labels: rows.map(labelOf), series: series.slice(0, 2) };
  return [
    heading,
    ...(remark ? [{ type: thin ? 'warning' : 'text', text: remark } as const] : []),
    ...(kind === 'trend' && !thin ? [trend] : []),
    {
      type: 'table',
      bars: kind === 'bar' && !thin ? series[0]?.values : undefined,
      columns: [
        { title: dimension, share: 8 },
        ...measures.map(({ label, unit }) => ({
          title: label,
          share: unit === 'fen' ? 3.4 : 2.2,
          figure: true,
        })),
      ],
      rows: rows.map((row) => ({
        cells: [labelOf(row), ...measures.map(({ of, unit }) => formatMeasure(of(row), unit))],
        noticeId: noticeOf?.(row),
      })),
    },
    { type: 'caption', text: describeBasis(basis) + note },
  ];
}
