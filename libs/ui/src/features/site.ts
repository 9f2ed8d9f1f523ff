import type { MenuBranch } from '@tw/contract';
import { createContext, use } from 'react';
import { matchPath } from 'react-router';
import type { Page } from './feature';

/** Where the signed-in user can go: the server's menu intersected with the shell's pages. */
export interface Site {
  pages: Page[];
  menu: MenuBranch[];
  homePath: string;
}

export const SiteContext = createContext<Site>({ pages: [], menu: [], homePath: '/' });

export const useSite = () => use(SiteContext);

/** Whether a link to another feature's page would lead anywhere. */
export const useHasPage = (pathname: string) =>
  useSite().pages.some(({ path }) => matchPath(path, pathname));
