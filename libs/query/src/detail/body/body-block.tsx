import type { Span } from '@tw/vocabulary';
import { Fragment, memo } from 'react';
import { piecesOf, type Block } from './blocks';

/** A passage of evidence names its field; a search hit has none. */
export type BodyMark = Span & { field?: string };

interface Props {
  text: string;
  marks: BodyMark[];
  /** Those of the marks that stand out. */
  pointedMarks: BodyMark[] | null;
}

function Stretch({ span, text, marks, pointedMarks }: Props & { span: Span }) {
  return piecesOf(span, marks).map(({ start, end, marks: covering }) => {
    const fields = covering.map(({ field }) => field);
    const written = text.slice(start, end);
    const piece = fields.includes(undefined) ? <mark>{written}</mark> : written;
    if (!fields.some(Boolean)) return <Fragment key={start}>{piece}</Fragment>;
    const pointed = covering.some((mark) => pointedMarks?.includes(mark));
    return (
      <span
        key={start}
        data-evidence={pointed ? 'pointed' : 'quiet'}
        tabIndex={pointed ? -1 : undefined}
      >
        {piece}
      </span>
    );
  });
}

/** Plain elements, styled by the panel: a body can have tens of thousands of cells. */
export const BodyBlock = memo(function BodyBlock({ block, ...props }: Props & { block: Block }) {
  if (!block.rows)
    return (
      <p>
        <Stretch span={block} {...props} />
      </p>
    );
  return (
    <div role="group" aria-label="正文表格" tabIndex={0}>
      <table>
        <tbody>
          {block.rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column} colSpan={cell.colSpan} rowSpan={cell.rowSpan}>
                  <Stretch span={cell} {...props} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
});
