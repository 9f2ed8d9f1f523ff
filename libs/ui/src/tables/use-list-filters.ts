import { paging } from '@tw/vocabulary';
import { useSearchParams } from 'react-router';

export interface Paging {
  page: number;
  size: number;
  onPage: (page: number) => void;
}

const size = 20;

/** A list's filters and page, kept in the address. A change of filter returns to the first page. */
export function useListFilters<Name extends string = never>(...names: Name[]) {
  const [params, setParams] = useSearchParams();
  const filters = Object.fromEntries(
    names.map((name) => [name, params.get(name) || undefined]),
  ) as Record<Name, string | undefined>;
  const page = paging.page.catch(1).parse(Number(params.get('page')));

  function setFilter(name: Name | 'page', value: string | undefined) {
    const next = new URLSearchParams(params);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }

  return {
    filters,
    setFilter,
    /** The props of a `SearchFilter` or a `ChoiceFilter`. */
    bind: (name: Name) => ({
      value: filters[name],
      onChange: (value: string | undefined) => setFilter(name, value),
    }),
    page,
    size,
    onPage: (wanted: number) => setFilter('page', String(wanted)),
  };
}
