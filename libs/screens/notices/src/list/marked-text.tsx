import type { Span } from '@tw/vocabulary';
import { Fragment } from 'react';

/** Text with its hits marked. `hits` are in order and do not overlap. */
export function MarkedText({ text, hits = [] }: { text: string; hits?: readonly Span[] }) {
  return (
    <>
      {hits.map(({ start, end }, index) => (
        <Fragment key={start}>
          {text.slice(hits[index - 1]?.end ?? 0, start)}
          <mark>{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(hits.at(-1)?.end ?? 0)}
    </>
  );
}
