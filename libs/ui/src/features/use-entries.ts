import { useSite } from './site';

/** Finds menu entries by path, leaving out those that lead nowhere in this shell. */
export function useEntries() {
  const entries = useSite().menu.flatMap((branch) => [branch, ...branch.children]);
  return (paths: string[]) =>
    paths.flatMap((path) => entries.find((entry) => entry.path === path) ?? []);
}
