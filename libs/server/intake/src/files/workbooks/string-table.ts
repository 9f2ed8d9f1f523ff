const blockBytes = 1024 * 1024;

/** Many strings as UTF-8 outside the heap, where they take a fifth of the memory. */
export function createStringTable() {
  const blocks: Buffer[] = [];
  /** For each string: its block, its start and its end. */
  const places: number[] = [];
  let block = Buffer.alloc(0);
  let used = 0;

  return {
    add(text: string) {
      const bytes = Buffer.byteLength(text);
      if (used + bytes > block.length) {
        block = Buffer.allocUnsafe(Math.max(blockBytes, bytes));
        blocks.push(block);
        used = 0;
      }
      places.push(blocks.length - 1, used, used + bytes);
      used += block.write(text, used);
    },
    at: (index: number) =>
      blocks[places[3 * index] ?? -1]?.toString(
        'utf8',
        places[3 * index + 1],
        places[3 * index + 2],
      ),
  };
}
