import { setImmediate as nextTurn } from 'node:timers/promises';
import { inAdvance } from './in-advance';

function counting(upTo: number, fault?: Error) {
  const seen = { fetched: 0, closed: false };
  async function* items() {
    try {
      while (seen.fetched < upTo) yield ++seen.fetched;
      if (fault) throw fault;
    } finally {
      seen.closed = true;
    }
  }
  return { seen, items: items() };
}

it.each([0, 3])('fetches %i items ahead and no more, and closes their source', async (ahead) => {
  const { seen, items } = counting(10);
  const doubled = inAdvance(items, async (item) => item * 2, ahead);
  expect((await doubled.next()).value).toBe(2);
  await nextTurn();
  await doubled.return();
  expect(seen).toEqual({ fetched: 1 + ahead, closed: true });
});

it('gives all that came before a fault, in order', async () => {
  const { items } = counting(3, new Error('cut off'));
  const given = [];
  const firstIsSlow = async (item) => (item === 1 ? nextTurn(item) : item);
  const all = async () => {
    for await (const item of inAdvance(items, firstIsSlow, 3)) given.push(item);
  };
  await expect(all()).rejects.toThrow('cut off');
  expect(given).toEqual([1, 2, 3]);
});
