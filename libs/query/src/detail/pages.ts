import { sitemap } from '@tw/contract';
import type { Page } from '@tw/ui';
import { lazy } from 'react';

const component = lazy(() => import('./detail-page'));

/** Pushed links open these, so they need no menu entry: the server decides what each member sees. */
export const detailPages: Page[] = [
  { ...sitemap.noticeDetail, name: 'Building', access: 'base', component },
  { ...sitemap.approvalDetail, name: 'Approvedetail', access: 'base', component },
  { ...sitemap.proposedDetail, name: 'Builddetail', access: 'base', component },
];
