import { screen } from '@testing-library/react';
import { listDictDetails } from '@tw/contract';
import { mockWorkbench, renderFeature } from '@tw/ui/testing';
import { useDictionaries } from './use-dictionaries';

const server = mockWorkbench();
const show = (children) => renderFeature({}, { children });

it('retries the amount dictionary five times while it is empty, and no other', async () => {
  const asked = server.answer(listDictDetails, { total: 0, items: [] });
  const Loaded = () => `${Object.keys(useDictionaries(['item_amount', 'other'])).length} loaded`;
  show(<Loaded />);
  await screen.findByText('2 loaded');
  expect(asked.map(({ dictName, size }) => `${dictName} ${size}`).sort()).toEqual([
    ...Array(6).fill('item_amount 20'),
    'other 9999',
  ]);
});

it('tells a programmer to name a dictionary', () => {
  const NoNames = () => JSON.stringify(useDictionaries([]));
  expect(() => show(<NoNames />)).toThrow('need Dict names');
});
