import type { Span } from '@tw/vocabulary';
import type { Haystack } from './haystack';

/** A name in the body's own characters. A Latin one keeps its spaces: Co., Ltd. */
export function nameAsWritten(haystack: Haystack, span: Span): string {
  const words = haystack.body.text.slice(span.start, span.end);
  return /[一-龥]/.test(words) ? haystack.quote(span) : words.replace(/\s+/g, ' ');
}
