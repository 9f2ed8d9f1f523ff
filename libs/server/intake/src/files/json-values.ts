import { limits } from '../limits';
import { problem } from '../problems/import-problems';
import { FileRefusal } from './entry';

/** The source text of one value. Null is a value too long to hold. */
type Source = string | null;

/**
 * Cuts JSON into its outermost objects without parsing them, so that a list of any length streams and a
 * faulty item costs that item only. An object too long to hold is taken to wrap the list that is open in it.
 */
export async function* splitJsonValues(chunks: AsyncIterable<string>): AsyncGenerator<Source> {
  /** Where each open bracket of the current value is, or -1 for a brace. */
  let open: number[] = [];
  let held: Source = '';
  let inString = false;
  let escaped = false;
  let inScalar = false;
  let place: 'top' | 'list' | 'wrapped list' | 'after wrapped list' = 'top';

  /** How the wrapped list begins, as `[{"title"`, and the end of what was last passed over. */
  let listOpening = '';
  let passed = '';

  const isInList = () => place === 'list' || place === 'wrapped list';

  /** The rest of a long wrapper is not parsed, so rows there must not go unmentioned. */
  function passOver(text: string) {
    passed = passed.slice(-200) + text.replace(/\s+/g, '');
    if (listOpening && passed.includes(listOpening))
      throw new FileRefusal(problem('jsonSeveralLists'));
  }

  function* scan(text: string): Generator<Source> {
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      if (place === 'after wrapped list') return passOver(text.slice(at));
      const char = text[at];
      if (inString) {
        inString = escaped || char !== '"';
        escaped = !escaped && char === '\\';
      } else if (open.length > 0) {
        if (char === '"') inString = true;
        if (char === '{') open.push(-1);
        if (char === '[') open.push((held?.length ?? 0) + at - start);
        if (char === '}' || char === ']') open.pop();
        if (open.length > 0) continue;
        yield held === null ? null : held + text.slice(start, at + 1);
        held = '';
      } else if (char === '{' || (char === '[' && place !== 'top')) {
        open.push(-1);
        start = at;
      } else if (char === '[') {
        place = 'list';
      } else if (char === ']') {
        place = place === 'wrapped list' ? 'after wrapped list' : 'top';
      } else if (char === ',') {
        inScalar = false;
      } else if (place !== 'top' && char?.trim()) {
        // An item that is no object counts all the same, so that it is rejected and not lost.
        if (!inScalar) yield 'null';
        inScalar = true;
        inString = char === '"';
      }
    }
    if (open.length === 0 || held === null) return;
    held += text.slice(start);
    if (held.length <= limits.rowChars) return;

    const listStart = open.find((position) => position >= 0);
    if (place !== 'top' || listStart === undefined) {
      held = null;
      return;
    }
    const items = held.slice(listStart + 1);
    listOpening =
      /^\[\{"[^"]*"/.exec(held.slice(listStart, listStart + 200).replace(/\s+/g, ''))?.[0] ?? '';
    passOver(held.slice(0, listStart));
    [open, held, inString, escaped, place] = [[], '', false, false, 'wrapped list'];
    yield* scan(items);
  }

  for await (const chunk of chunks) yield* scan(chunk);
  if (open.length > 0) yield held;
  else if (isInList()) throw new FileRefusal(problem('jsonCutShort'));
}
