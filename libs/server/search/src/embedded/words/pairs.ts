import { gapUnit, type Layout } from './layout';

/** Two neighbouring UTF-16 units as one number. Pairs that begin alike are neighbours in order. */
export const pairOf = (first: number, second: number) => first * 0x10000 + second;

/** Names the list of a unit's first position in each text. No normalised text has the unit 0. */
export const singleOf = (unit: number) => pairOf(unit, 0);

export type AddList = (pair: number, positions: Int32Array) => void;

/** Where each unit's run begins, were the units sorted. */
function runStarts(units: Uint16Array): Int32Array {
  const starts = new Int32Array(0x10001);
  for (let at = 0; at < units.length; at++) {
    const next = (units[at] ?? 0) + 1;
    starts[next] = (starts[next] ?? 0) + 1;
  }
  for (let unit = 1; unit < starts.length; unit++)
    starts[unit] = (starts[unit] ?? 0) + (starts[unit - 1] ?? 0);
  return starts;
}

/** A counting sort by unit. Each position brings its follower along, since fetching those later is slow. */
function sortedByUnit(units: Uint16Array, starts: Int32Array) {
  const positions = new Int32Array(units.length);
  const followers = new Uint16Array(units.length);
  const free = starts.slice();
  for (let position = 0; position < units.length - 1; position++) {
    const unit = units[position] ?? 0;
    const place = free[unit] ?? 0;
    positions[place] = position;
    followers[place] = units[position + 1] ?? 0;
    free[unit] = place + 1;
  }
  return { positions, followers };
}

/** Sorts the positions of one unit by the unit that follows. */
function createFollowerSort(add: AddList) {
  const counts = new Int32Array(0x10000);
  let room = new Int32Array();

  return (first: number, positions: Int32Array, followers: Uint16Array) => {
    const sorted =
      positions.length > room.length ? (room = new Int32Array(positions.length)) : room;
    const seen: number[] = [];
    for (let at = 0; at < positions.length; at++) {
      const follower = followers[at] ?? 0;
      if ((counts[follower] = (counts[follower] ?? 0) + 1) === 1) seen.push(follower);
    }
    const distinct = Uint16Array.from(seen).sort();
    // From here on, a count is the next free place of its run.
    let taken = 0;
    for (const follower of distinct) {
      const count = counts[follower] ?? 0;
      counts[follower] = taken;
      taken += count;
    }
    for (let at = 0; at < positions.length; at++) {
      const follower = followers[at] ?? 0;
      const place = counts[follower] ?? 0;
      sorted[place] = positions[at] ?? 0;
      counts[follower] = place + 1;
    }
    let start = 0;
    for (const follower of distinct) {
      const end = counts[follower] ?? 0;
      add(pairOf(first, follower), sorted.subarray(start, end));
      counts[follower] = 0;
      start = end;
    }
  };
}

function firstInEachText(positions: Int32Array, layout: Layout): Int32Array {
  const firsts = new Int32Array(Math.min(positions.length, layout.ends.length));
  let count = 0;
  for (let at = 0, end = 0; at < positions.length; at++) {
    const position = positions[at] ?? 0;
    if (position < end) continue;
    firsts[count++] = position;
    end = layout.ends[layout.textAt(position)] ?? 0;
  }
  return firsts.subarray(0, count);
}

/** Gives each single and each pair of the texts, in order, with its positions, in order. */
export function listPairs(units: Uint16Array, layout: Layout, add: AddList): void {
  const starts = runStarts(units);
  const sorted = sortedByUnit(units, starts);
  const addPairs = createFollowerSort(add);
  for (let unit = 0; unit <= 0xffff; unit++) {
    const [from, to] = [starts[unit], starts[unit + 1]];
    // No word begins with a gap, and nothing follows the last one.
    if (from === to || unit === gapUnit) continue;
    const positions = sorted.positions.subarray(from, to);
    add(singleOf(unit), firstInEachText(positions, layout));
    addPairs(unit, positions, sorted.followers.subarray(from, to));
  }
}
