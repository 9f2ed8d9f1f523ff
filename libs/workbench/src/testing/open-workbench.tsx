import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { MenuBranch } from '@tw/contract';
import { useSite, type BrandConfig, type Feature } from '@tw/ui';
import { useRoutes } from 'react-router';
import { Workbench } from '../workbench';

const BareFrame = () =>
  useRoutes([
    ...useSite().pages.map(({ path, component }) => ({ path, Component: component })),
    { path: '*', element: null },
  ]);

export const menuOf = (...paths: string[]): MenuBranch[] =>
  paths.map((path, index) => ({
    id: index + 1,
    title: path,
    path,
    hopUrl: null,
    icon: null,
    right: null,
    isNew: false,
    hidden: false,
    children: [],
  }));

/** Loads the workbench at an address, as a browser would, with a frame that draws only the page. */
export function openWorkbench(
  brand: BrandConfig,
  feature: Feature,
  address: string,
  token: string | null = 'live-token',
) {
  document.cookie = `${brand.session.tokenCookie}=${token}; path=/admin${token ? '' : '; max-age=0'}`;
  history.replaceState(null, '', `/admin${address}`);
  const view = render(
    <Workbench brand={brand} features={[{ slots: { frame: [BareFrame] } }, feature]} />,
  );
  return { ...view, user: userEvent.setup({ delay: null }) };
}
