import { useState } from 'react';

/** Paging for a search above a list whose own page is in the address. New words start at the first page. */
export function useSearchPaging(words: string) {
  const [place, setPlace] = useState({ words, page: 1 });
  return {
    page: place.words === words ? place.page : 1,
    size: 10,
    onPage: (page: number) => setPlace({ words, page }),
  };
}
