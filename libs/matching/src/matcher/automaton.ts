const root = 0;

/** The edges of a trie in one open-addressed table. Walking a map for each state misses the cache far more. */
function createEdges(capacity: number) {
  const bits = Math.ceil(Math.log2(2 * capacity + 2));
  // Three integers an edge: the state it leaves, its UTF-16 unit, and the state it enters.
  const cells = new Int32Array(3 << bits);

  function cellOf(state: number, unit: number): number {
    let cell = 3 * (Math.imul(Math.imul(state, 0x10dcd) ^ unit, 0x9e3779b1) >>> (32 - bits));
    while (cells[cell + 2] !== root && (cells[cell] !== state || cells[cell + 1] !== unit))
      cell = (cell + 3) % cells.length;
    return cell;
  }

  return {
    /** The root where there is no such edge. */
    follow: (state: number, unit: number) => cells[cellOf(state, unit) + 2] ?? root,
    add: (state: number, unit: number, next: number) =>
      cells.set([state, unit, next], cellOf(state, unit)),
  };
}

/** Aho-Corasick: the returned function lists, once each, the positions in `words` of those that a text holds. */
export function createAutomaton(words: readonly string[]): (text: string) => number[] {
  const capacity = words.reduce((sum, word) => sum + word.length, 1);
  const edges = createEdges(capacity);
  /** By state: its longest proper suffix, the word that ends there, and the nearest suffix at which one does. */
  const fallback = new Int32Array(capacity);
  const wordAt = new Int32Array(capacity).fill(-1);
  const shorter = new Int32Array(capacity);

  function advance(from: number, unit: number): number {
    for (let state = from; ; state = fallback[state] ?? root) {
      const next = edges.follow(state, unit);
      if (next !== root || state === root) return next;
    }
  }

  // The trie grows one level at a time, so every suffix of a new state is there already.
  let states = 1;
  let growing = words.map((word, position) => ({ word, position, state: root }));
  for (let depth = 0; growing.length > 0; depth++) {
    for (const path of growing) {
      const unit = path.word.charCodeAt(depth);
      if (edges.follow(path.state, unit) === root) {
        const suffix = depth === 0 ? root : advance(fallback[path.state] ?? root, unit);
        fallback[states] = suffix;
        shorter[states] = wordAt[suffix] === -1 ? (shorter[suffix] ?? root) : suffix;
        edges.add(path.state, unit, states++);
      }
      path.state = edges.follow(path.state, unit);
      if (depth === path.word.length - 1) wordAt[path.state] = path.position;
    }
    growing = growing.filter(({ word }) => word.length > depth + 1);
  }

  const visited = new Uint8Array(states);
  return (text) => {
    visited.fill(0);
    const found: number[] = [];
    let state = root;
    for (let at = 0; at < text.length; at++) {
      state = advance(state, text.charCodeAt(at));
      for (let end = state; visited[end] === 0; end = shorter[end] ?? root) {
        visited[end] = 1;
        const position = wordAt[end] ?? -1;
        if (position >= 0) found.push(position);
      }
    }
    return found;
  };
}
