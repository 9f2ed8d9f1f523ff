import type { Brand } from '@tw/server-platform';
import { defaultMenu, type SeedEntry } from './default-menu';
import type { MenusRepository } from './menus.repository';
import { staffMenu } from './staff-menu';

/** Adds each default page that the brand's menu lacks, to the group that holds its fellows. */
export async function restoreDefaults(repository: MenusRepository, { id, omittedPages }: Brand) {
  const entries = await repository.of(id);
  const stored = ({ path }: SeedEntry) => entries.find((entry) => entry.path === path);
  const isLacking = (page: SeedEntry) => !stored(page) && !omittedPages?.includes(page.path ?? '');

  async function add({ title, path, icon, right, hidden }: SeedEntry, pid: number | null) {
    const marks = { icon: icon ?? null, right: right ?? null, isNew: false, hidden: !!hidden };
    return (await repository.add(id, { pid, title, path: path ?? null, hopUrl: null, ...marks }))
      .id;
  }

  for (const branch of [...staffMenu, ...defaultMenu]) {
    const { title, children } = branch;
    if (!children && isLacking(branch)) await add(branch, null);
    if (!children?.some(isLacking)) continue;
    const pid =
      entries.find((entry) => entry.path === null && entry.title === title)?.id ??
      children.map((page) => stored(page)?.pid).find(Boolean) ??
      (await add(branch, null));
    for (const page of children.filter(isLacking)) await add(page, pid);
  }
}
