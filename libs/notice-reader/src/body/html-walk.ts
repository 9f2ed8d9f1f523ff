import { Parser } from 'htmlparser2';
import type { Attributes } from './hidden-elements';

interface Visitor {
  open(tag: string, attributes: Attributes): void;
  close(tag: string): void;
  text(words: string, parent: string | undefined): void;
}

/** The parser's cost for a tag grows with its depth, so deeper nesting (unclosed tags) starts afresh. */
const deepestNesting = 400;

/** Visits elements and text in order. Every element that opens is closed. */
export function walkHtml(html: string, visitor: Visitor) {
  let rest = html;
  while (rest) {
    const parents: string[] = [];
    let stoppedAt = rest.length;
    const parser: Parser = new Parser({
      onopentag(tag, attributes) {
        parents.push(tag);
        visitor.open(tag, attributes);
        if (parents.length < deepestNesting) return;
        stoppedAt = parser.endIndex + 1;
        parser.pause();
      },
      onclosetag() {
        const tag = parents.pop();
        if (tag) visitor.close(tag);
      },
      ontext: (words) => visitor.text(words, parents.at(-1)),
    });
    parser.end(rest);
    for (const tag of parents.reverse()) visitor.close(tag);
    rest = rest.slice(stoppedAt);
  }
}
