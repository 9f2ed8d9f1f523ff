import { isStaffPath, paths, type MenuBranch, type MenuEntry } from '@tw/contract';
import { isExternal, type Page, type Site } from '@tw/ui';

/** The first of these that is routed. The server leaves out the dashboard where the brand has none. */
const homePaths = [
  paths.dashboard,
  paths.biddingSubscriptions,
  paths.noticeSearch,
  paths.userCentre,
];

export function buildSite(shellPages: Page[], serverMenu: MenuBranch[]): Site {
  const entries = new Map(
    serverMenu
      .flatMap((branch) => [branch, ...branch.children])
      .map((entry) => [entry.path, entry]),
  );

  const pages = shellPages
    .filter(
      ({ access = 'menu', path, under }) =>
        access === 'base' || (access === 'menu' && entries.has(under ?? path)),
    )
    .map((page) => ({ ...page, title: entries.get(page.path)?.title ?? page.title }));

  const isRouted = (path: string) => pages.some((page) => page.path === path);
  const leadsSomewhere = ({ path, hopUrl }: MenuEntry) =>
    path !== null && (hopUrl !== null || isExternal(path) || isRouted(path));

  const menu = serverMenu
    .map((branch) => ({ ...branch, children: branch.children.filter(leadsSomewhere) }))
    .filter((branch) => branch.children.length > 0 || leadsSomewhere(branch));

  // Only staff are sent staff entries, and they land on the first of theirs.
  const staffPaths = [...entries.keys()].filter((path) => path !== null).filter(isStaffPath);
  return { pages, menu, homePath: [...staffPaths, ...homePaths].find(isRouted) ?? paths.forbidden };
}
