import { endpoint, useAppDispatch, type AppDispatch } from '@tw/api';
import { listDictDetails, type DictionaryItem } from '@tw/contract';
import { useEffect, useState } from 'react';

const dictionary = endpoint(listDictDetails).query({ provides: ['Dictionaries'] });

const amountBands = { dictName: 'item_amount', size: 20, retries: 5 };

async function load(dispatch: AppDispatch, dictName: string) {
  const { size, retries } =
    dictName === amountBands.dictName ? amountBands : { size: 9999, retries: 0 };
  for (let attempt = 0; ; attempt++) {
    const options = { subscribe: false, forceRefetch: attempt > 0 };
    const { data } = await dispatch(dictionary.initiate({ dictName, page: 1, size }, options));
    if (!data || data.items.length > 0 || attempt === retries) return data?.items ?? [];
  }
}

/** The items of each named dictionary; one that has not loaded is absent. */
export function useDictionaries<Name extends string>(names: Name[]) {
  const dispatch = useAppDispatch();
  const [loaded, setLoaded] = useState<Partial<Record<Name, DictionaryItem[]>>>({});
  const joined = names.join();
  if (names.length === 0) throw new Error('need Dict names');

  useEffect(() => {
    for (const name of joined.split(',')) {
      void load(dispatch, name).then((items) =>
        setLoaded((others) => ({ ...others, [name]: items })),
      );
    }
  }, [dispatch, joined]);
  return loaded;
}
