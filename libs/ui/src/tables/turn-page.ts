import type { ChangeEvent } from 'react';

/** A `Pagination`'s `onChange`, which also takes the reader from the list's foot back to its panel's top. */
export const turnPage =
  (onPage: (page: number) => void) => (event: ChangeEvent<unknown>, page: number) => {
    const panel = (event.currentTarget as Element).closest('section');
    if (panel && panel.getBoundingClientRect().top < 0) panel.scrollIntoView();
    onPage(page);
  };
