import type { Span } from '@tw/vocabulary';

const reach = 150;
const mostClauses = 6;
const stop = /[。；;\t]|\n(?=\s*[（(]?[\d一二三四五六七八九十①-⑩]+[、.．)）])/g;

function sentenceAround(text: string, { start, end }: Span): Span {
  const from = Math.max(0, start - reach);
  const opening = [...text.slice(from, start + 1).matchAll(stop)].at(-1);
  const closing = text.slice(end, end + reach).search(stop);
  return {
    start: opening ? from + opening.index + 1 : from,
    end: end + (closing < 0 ? reach : closing),
  };
}

/** The sentences of a body that hold these spans, each once. */
export function clausesAround(text: string, spans: readonly Span[]): string[] {
  const sentences: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const sentence = sentenceAround(text, span);
    const last = sentences.at(-1);
    if (last && sentence.start < last.end) last.end = Math.max(last.end, sentence.end);
    else sentences.push(sentence);
  }
  const quoted = sentences.map(({ start, end }) =>
    text.slice(start, end).replace(/\s+/g, ' ').trim(),
  );
  return [...new Set(quoted)].slice(0, mostClauses);
}
