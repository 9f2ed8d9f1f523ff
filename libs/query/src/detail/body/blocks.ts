import type { NoticeBody, Span } from '@tw/vocabulary';

export type Block = Span & { rows?: NoticeBody['tables'][number]['rows'] };

const blockLength = 3000;

/** Cuts prose at line ends into pieces that the browser can leave undrawn while they are out of sight. */
function prose(text: string, from: number, to: number): Block[] {
  const blocks: Block[] = [];
  for (let start = from; start < to;) {
    const lineEnd = text.indexOf('\n', start + blockLength);
    const end = lineEnd < 0 ? to : Math.min(lineEnd, to);
    const shown = text[start] === '\n' ? start + 1 : start;
    if (text.slice(shown, end).trim()) blocks.push({ start: shown, end });
    start = end;
  }
  return blocks;
}

export const blocksOf = ({ text, tables }: NoticeBody): Block[] => [
  ...tables.flatMap((table, at) => [...prose(text, tables[at - 1]?.end ?? 0, table.start), table]),
  ...prose(text, tables.at(-1)?.end ?? 0, text.length),
];

export const touching = <Mark extends Span>(marks: Mark[], { start, end }: Span) =>
  marks.filter((mark) => mark.start < end && mark.end > start);

/** A stretch cut wherever a mark begins or ends, each piece with the marks that cover it. */
export function piecesOf<Mark extends Span>(stretch: Span, marks: Mark[]) {
  const within = touching(marks, stretch);
  const edges = within
    .flatMap(({ start, end }) => [start, end])
    .filter((at) => at > stretch.start && at < stretch.end);
  const starts = [...new Set([stretch.start, ...edges])].sort((a, b) => a - b);
  return starts.map((start, at) => {
    const piece = { start, end: starts[at + 1] ?? stretch.end };
    return { ...piece, marks: touching(within, piece) };
  });
}
