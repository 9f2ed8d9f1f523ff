import { limits } from '../limits';

export interface Line {
  row: number;
  /** Null where the line is too long to hold. */
  text: string | null;
}

export const lineEnd = /\r\n|\r|\n/;

export async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<Line> {
  let row = 0;
  let held: string | null = '';
  let afterReturn = false;
  const extended = (more: string) =>
    held === null || held.length + more.length > limits.rowChars ? null : held + more;

  for await (const chunk of chunks) {
    if (chunk === '') continue;
    const pieces = (afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk).split(lineEnd);
    afterReturn = chunk.endsWith('\r');
    const unfinished = pieces.pop() ?? '';
    for (const piece of pieces) {
      yield { row: ++row, text: extended(piece) };
      held = '';
    }
    held = extended(unfinished);
  }
  if (held !== '') yield { row: row + 1, text: held };
}

/** A code fence or a comment, as a file copied from a chat or a README has. */
export const isDecoration = (line: string) => /^\s*(```|\/\/|#\s)/.test(line);
