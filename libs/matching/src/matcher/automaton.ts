interface State<Value> {
  next: Map<number, State<Value>> | null;
  /** The state of the longest proper suffix; null at the root. */
  fallback: State<Value> | null;
  /** The nearest state along the fallbacks at which a word ends. */
  shorter: State<Value> | null;
  value: Value | null;
  reportedIn: number;
}

const newState = <Value>(): State<Value> => ({
  next: null,
  fallback: null,
  shorter: null,
  value: null,
  reportedIn: 0,
});

/** Aho-Corasick: the returned function lists, once each, the values of the words that a text holds. */
export function createAutomaton<Value>(
  words: ReadonlyMap<string, Value>,
): (text: string) => Value[] {
  const root = newState<Value>();
  for (const [word, value] of words) {
    let state = root;
    for (let at = 0; at < word.length; at++) {
      state.next ??= new Map();
      const child = state.next.get(word.charCodeAt(at)) ?? newState<Value>();
      state.next.set(word.charCodeAt(at), child);
      state = child;
    }
    state.value = value;
  }

  function advance(from: State<Value> | null, unit: number): State<Value> {
    for (let state = from; state; state = state.fallback) {
      const next = state.next?.get(unit);
      if (next) return next;
    }
    return root;
  }

  const queue = [root];
  for (const parent of queue) {
    for (const [unit, child] of parent.next ?? []) {
      const fallback = advance(parent.fallback, unit);
      child.fallback = fallback;
      child.shorter = fallback.value === null ? fallback.shorter : fallback;
      queue.push(child);
    }
  }

  let run = 0;
  return (text) => {
    run += 1;
    const found: Value[] = [];
    let state = root;
    for (let at = 0; at < text.length; at++) {
      state = advance(state, text.charCodeAt(at));
      for (let end: State<Value> | null = state; end && end.reportedIn !== run; end = end.shorter) {
        end.reportedIn = run;
        if (end.value !== null) found.push(end.value);
      }
    }
    return found;
  };
}
