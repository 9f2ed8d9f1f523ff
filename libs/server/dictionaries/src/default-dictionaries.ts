import type { DictionaryItem } from '@tw/contract';

export const defaultDictionaries: Record<string, DictionaryItem[]> = {
  /** The amount filter's bands, in 万元; an empty side has no bound. */
  item_amount: [
    { value: '-100', label: '100万以下' },
    { value: '100-500', label: '100万-500万' },
    { value: '500-1000', label: '500万-1000万' },
    { value: '1000-5000', label: '1000万-5000万' },
    { value: '5000-10000', label: '5000万-1亿' },
    { value: '10000-', label: '1亿以上' },
  ],
};
