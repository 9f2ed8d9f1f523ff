import { paging } from '@tw/contract';
import { useSearchParams } from 'react-router';

/** A list's filters and page, kept in the address. Any change but of the page goes back to page 1. */
export function useAddressFields() {
  const [params, setParams] = useSearchParams();

  function change(fields: Record<string, string>) {
    const next = new URLSearchParams(params);
    next.delete('page');
    for (const [name, value] of Object.entries(fields))
      if (value) next.set(name, value);
      else next.delete(name);
    setParams(next);
  }

  return {
    params,
    change,
    page: paging.page.catch(1).parse(Number(params.get('page'))),
    turnTo: (page: number) => change({ page: String(page) }),
  };
}
