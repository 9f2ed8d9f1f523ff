/** Maps items in order, with the work on as many as `ahead` later ones already begun. */
export async function* inAdvance<Item, Result>(
  items: AsyncIterable<Item>,
  work: (item: Item) => Promise<Result>,
  ahead: number,
) {
  const begun: Promise<Result>[] = [];
  for await (const item of items) {
    const result = work(item);
    // A failure is thrown when its turn comes, and must not count as unhandled before.
    result.catch(() => undefined);
    if (begun.push(result) > ahead) yield* begun.splice(0, 1);
  }
  yield* begun;
}
