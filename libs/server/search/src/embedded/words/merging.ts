import { keep } from '../keep';
import { Unpacker } from './blocks';
import { Layout } from './layout';
import type { Segment, Segments } from './segments';

/** A merge holds the file's write lock, and one of this length takes about a second. */
const longestMerged = 40_000_000;
const growth = 8;

/** The newest segments that are due to become one: as many as together have eight times the length of the first of them. */
export function dueToMerge(all: Segment[]): Segment[] {
  let [total, count] = [0, 0];
  for (const [at, { length }] of [...all].reverse().entries()) {
    total += length;
    if (total > longestMerged) break;
    if (total >= growth * length) count = at + 1;
  }
  return all.slice(all.length - count);
}

/** Puts one segment in the place of these neighbours, without the words of the vacated ordinals. */
export function merge(segments: Segments, parts: Segment[], vacated: number[]): void {
  const firstOrdinal = parts[0]?.firstOrdinal ?? 0;
  const layout = Layout.joined(parts.map(segments.layoutOf));
  const isVacated = new Uint8Array(layout.ends.length);
  for (const ordinal of vacated) isVacated[ordinal - firstOrdinal] = 1;
  const isLive = (position: number) => isVacated[layout.textAt(position)] === 0;
  const unpacker = new Unpacker();

  let end = 0;
  const cursors = parts.map((part) => {
    const lists = segments.everyList(part);
    return { lists, list: lists.next().value, shift: (end += part.length) - part.length };
  });

  segments.add(firstOrdinal, layout, (add) => {
    for (;;) {
      let pair = Infinity;
      for (const { list } of cursors) if (list && list.pair < pair) pair = list.pair;
      if (pair === Infinity) return;
      const found = [];
      for (const cursor of cursors) {
        if (cursor.list?.pair !== pair) continue;
        found.push({ steps: cursor.list.steps, shift: cursor.shift });
        cursor.list = cursor.lists.next().value;
      }
      const positions = unpacker.positionsOf(found);
      add(pair, vacated.length > 0 ? keep(positions, isLive) : positions);
    }
  });
  parts.forEach(segments.remove);
}
