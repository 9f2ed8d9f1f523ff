/** Maps items in order. While one result is in use, as many as `ahead` more are fetched and worked on. */
export async function* inAdvance<Item, Result>(
  items: AsyncGenerator<Item, void>,
  work: (item: Item) => Promise<Result>,
  ahead: number,
) {
  function begin() {
    const step = items
      .next()
      .then(async (next) => (next.done ? null : { result: await work(next.value) }));
    // A failure is thrown when its turn comes, and must not count as unhandled before.
    step.catch(() => undefined);
    return step;
  }

  const begun = Array.from({ length: ahead }, begin);
  try {
    for (;;) {
      begun.push(begin());
      const step = await begun.shift();
      if (!step) return;
      yield step.result;
    }
  } finally {
    await items.return();
  }
}
