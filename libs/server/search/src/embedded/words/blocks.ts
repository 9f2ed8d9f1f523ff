// A block is 16-bit cells that hold the lists of some pairs, in order. A list is its pair and its
// length, two cells each, and then the steps from one position to the next. A long step takes two cells.
import { pairOf, type AddList } from './pairs';

export interface PairList {
  pair: number;
  steps: Uint16Array;
}

const headerCells = 4;
const longStep = 0x8000;
/** Few enough that a rare pair costs one page. A longer list has a block to itself. */
const blockCells = 1900;

const numberAt = (cells: Uint16Array, at: number) => pairOf(cells[at] ?? 0, cells[at + 1] ?? 0);

function setNumber(cells: Uint16Array, at: number, value: number) {
  cells[at] = value >>> 16;
  cells[at + 1] = value;
}

/** Packs the lists that `fill` adds. `save` must copy the bytes, which are then used again. */
export function packBlocks(
  fill: (add: AddList) => void,
  save: (firstPair: number, bytes: Buffer) => void,
): void {
  let room = new Uint16Array(2 * blockCells);
  let used = 0;

  function flush() {
    if (used > 0) save(numberAt(room, 0), Buffer.from(room.buffer, 0, 2 * used));
    used = 0;
  }

  fill((pair, positions) => {
    if (positions.length === 0) return;
    if (used + headerCells + positions.length > blockCells) flush();
    const most = headerCells + 2 * positions.length;
    if (most > room.length) room = new Uint16Array(most);

    const cells = room;
    let end = used + headerCells;
    for (let at = 0, last = 0; at < positions.length; at++) {
      const step = (positions[at] ?? 0) - last;
      if (step >= longStep) cells[end++] = longStep | (step >>> 16);
      cells[end++] = step;
      last += step;
    }
    setNumber(cells, used, pair);
    setNumber(cells, used + 2, end - used - headerCells);
    used = end;
  });
  flush();
}

/** A block's lists, of the pairs from `lowest` to `highest`. */
export function listsIn(bytes: Buffer, lowest = 0, highest = Infinity): PairList[] {
  const cells = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  const lists: PairList[] = [];
  for (let at = 0; at < cells.length;) {
    const pair = numberAt(cells, at);
    if (pair > highest) break;
    const start = at + headerCells;
    at = start + numberAt(cells, at + 2);
    if (pair >= lowest) lists.push({ pair, steps: cells.subarray(start, at) });
  }
  return lists;
}

/** Unpacks lists into room of its own, which the next call overwrites. */
export class Unpacker {
  private room = new Int32Array();

  /** The positions of the lists, one after another, each list moved by its `shift`. */
  positionsOf(lists: { steps: Uint16Array; shift: number }[]): Int32Array {
    const most = lists.reduce((cells, { steps }) => cells + steps.length, 0);
    if (most > this.room.length) this.room = new Int32Array(Math.ceil(1.5 * most));
    const positions = this.room;
    let count = 0;
    for (const { steps, shift } of lists) {
      for (let at = 0, position = shift; at < steps.length;) {
        const cell = steps[at++] ?? 0;
        position += cell < longStep ? cell : ((cell - longStep) << 16) | (steps[at++] ?? 0);
        positions[count++] = position;
      }
    }
    return positions.subarray(0, count);
  }
}
