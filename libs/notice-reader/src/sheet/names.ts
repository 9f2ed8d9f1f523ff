import type { Span } from '@tw/vocabulary';
import type { Sheet } from './sheet';

/** A name in the body's own characters. A Latin one keeps its spaces: Co., Ltd. */
export function nameAsWritten(sheet: Sheet, span: Span): string {
  const words = sheet.body.text.slice(span.start, span.end);
  return /[一-龥]/.test(words) ? sheet.quote(span) : words.replace(/\s+/g, ' ');
}
