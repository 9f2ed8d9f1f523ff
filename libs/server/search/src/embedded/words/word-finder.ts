import type { Term } from '@tw/matching';
import { hasBit, setBit, type Bitmap } from '../bitmap';
import type { Field, IndexFile } from '../index-file';
import { Unpacker } from './blocks';
import type { Layout } from './layout';
import { pairOf, singleOf } from './pairs';
import { createSegments, type Segment } from './segments';

/** Narrows ascending positions in place to those that the others have too. */
function intersect(positions: Int32Array, others: Int32Array): Int32Array {
  let kept = 0;
  // Counted and not branched, since no processor can guess which list is ahead.
  for (let at = 0, other = 0; at < positions.length && other < others.length;) {
    const own = positions[at] ?? 0;
    const theirs = others[other] ?? 0;
    positions[kept] = own;
    const isAhead = (theirs - own) >>> 31;
    const isBehind = (own - theirs) >>> 31;
    kept += 1 - isAhead - isBehind;
    at += 1 - isAhead;
    other += 1 - isBehind;
  }
  return positions.subarray(0, kept);
}

/** Where the fewest pairs begin that together cover a word. */
const coverOf = ({ length }: string) =>
  Array.from({ length: Math.ceil(length / 2) }, (_, at) => Math.min(2 * at, length - 2));

function* placesOf(word: string, phrase: string) {
  for (let at = phrase.indexOf(word); at >= 0; at = phrase.indexOf(word, at + 1)) yield at;
}

/** Finds a word where its pairs stand at the right distances, which is an exact substring search. */
export function createWordFinder(file: IndexFile, field: Field) {
  const segments = createSegments(file, field);
  const [candidates, compared] = [new Unpacker(), new Unpacker()];
  const layouts = new Map<number, Layout>();
  let ignoredRoom: Bitmap = new Int32Array();

  /** Its first position in each text, or else all its positions, pair after pair. */
  function startsOfUnit(unit: number, segment: Segment, { every }: { every: boolean }) {
    const lists = every
      ? segments.listsOf(segment, singleOf(unit) + 1, pairOf(unit, 0xffff))
      : segments.listsOf(segment, singleOf(unit));
    return candidates.positionsOf(lists.map(({ steps }) => ({ steps, shift: 0 })));
  }

  /** Of a word of two or more units, ascending. The next call overwrites them. */
  function startsOf(word: string, segment: Segment): Int32Array {
    const lists = [];
    for (const at of coverOf(word)) {
      const [list] = segments.listsOf(
        segment,
        pairOf(word.charCodeAt(at), word.charCodeAt(at + 1)),
      );
      if (!list) return new Int32Array();
      lists.push({ steps: list.steps, shift: 0 - at });
    }
    lists.sort((a, b) => a.steps.length - b.steps.length);
    let starts = candidates.positionsOf(lists.slice(0, 1));
    for (const list of lists.slice(1))
      if (starts.length > 0) starts = intersect(starts, compared.positionsOf([list]));
    return starts;
  }

  /** The positions at which the word would lie inside one of its ignored phrases. */
  function ignoredIn(segment: Segment, { word, ignored }: Term): Bitmap | undefined {
    if (ignored.length === 0) return undefined;
    const size = (segment.length >> 5) + 1;
    if (size > ignoredRoom.length) ignoredRoom = new Int32Array(size);
    const bits = ignoredRoom.fill(0, 0, size);
    for (const phrase of ignored) {
      const starts = startsOf(phrase, segment);
      for (const lead of placesOf(word, phrase))
        for (let at = 0; at < starts.length; at++) setBit(bits, (starts[at] ?? 0) + lead);
    }
    return bits;
  }

  function markIn(segment: Segment, term: Term, ordinals: Bitmap) {
    const ignored = ignoredIn(segment, term);
    const { word } = term;
    const starts =
      word.length > 1
        ? startsOf(word, segment)
        : startsOfUnit(word.charCodeAt(0), segment, { every: ignored !== undefined });
    if (starts.length === 0) return;
    const layout = layouts.get(segment.id) ?? segments.layoutOf(segment);
    layouts.set(segment.id, layout);

    // From one hit to the end of its text, further hits tell nothing new.
    for (let at = 0, hit = 0, end = 0; at < starts.length; at++) {
      const start = starts[at] ?? 0;
      if ((start < end && start >= hit) || (ignored && hasBit(ignored, start))) continue;
      const text = layout.textAt(start);
      setBit(ordinals, segment.firstOrdinal + text);
      hit = start;
      end = layout.ends[text] ?? 0;
    }
  }

  /** Sets the bits of the ordinals past `after` whose field holds the term, and perhaps of earlier ones. */
  return function mark(term: Term, after: number, ordinals: Bitmap): void {
    const all = segments.all();
    const current = new Set(all.map(({ id }) => id));
    for (const id of layouts.keys()) if (!current.has(id)) layouts.delete(id);
    for (const segment of all) if (segment.lastOrdinal > after) markIn(segment, term, ordinals);
  };
}
