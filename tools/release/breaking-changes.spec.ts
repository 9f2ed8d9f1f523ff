import { z } from 'zod';
import { currentApi, releasedApi } from './api-snapshot';
import { breakingChanges } from './breaking-changes';

it('keeps every released call working', () => {
  expect(releasedApi().length).toBeGreaterThan(100);
  expect(breakingChanges(releasedApi(), currentApi())).toEqual([]);
});

const input = z.object({ word: z.string().max(50), sort: z.enum(['date', 'amount']).optional() });
const row = z.object({
  id: z.number().int(),
  buyer: z.string().nullable(),
  kind: z.enum(['tender']),
});
const listOf = (item) => z.object({ items: z.array(item) });

const shapeOf = (changes = {}) => {
  const call = { call: 'POST /find', access: 'member', input, output: listOf(row), ...changes };
  return [
    {
      ...call,
      input: z.toJSONSchema(call.input, { io: 'input' }),
      output: z.toJSONSchema(call.output),
    },
  ];
};

it.each([
  ['it is gone', { call: 'POST /search' }],
  ['its access has changed', { access: 'staff' }],
  ['it needs another right', { right: 'api' }],
  ['a staff role has lost it', { roles: ['finance'] }],
  ['input.page is now required', { input: input.extend({ page: z.number() }) }],
  ['input.sort is gone', { input: input.omit({ sort: true }) }],
  ['input.word has a tighter maxLength', { input: input.extend({ word: z.string().max(20) }) }],
  [
    'input.sort does not allow amount',
    { input: input.extend({ sort: z.enum(['date']).optional() }) },
  ],
  ['output.items[].id is no longer always there', { output: listOf(row.omit({ id: true })) }],
  [
    'output.items[].id does not allow null',
    { output: listOf(row.extend({ id: z.int().nullable() })) },
  ],
  [
    'output.items[].buyer does not allow number',
    { output: listOf(row.extend({ buyer: z.number() })) },
  ],
])('reports that %s', (fault, changes) => {
  expect(breakingChanges(shapeOf(), shapeOf(changes))).toEqual([`POST /find: ${fault}`]);
});

it('lets a call take more and give more', () => {
  const grown = shapeOf({
    input: input.extend({ word: z.string().max(99), page: z.number().default(1) }),
    output: listOf(
      row.extend({ buyer: z.string(), kind: z.enum(['tender', 'award']), city: z.string() }),
    ),
  });
  expect(breakingChanges(shapeOf(), grown)).toEqual([]);
});
