import { paths } from '@tw/contract';
import { useHref } from 'react-router';

/** Opens a page of the workbench, or an allowed outside site, in a new window through the login hop. */
export function useHop() {
  const hopPage = useHref(paths.hop);
  return (url: string) =>
    void window.open(`${hopPage}?${new URLSearchParams({ to: url })}`, '_blank', 'noopener');
}
