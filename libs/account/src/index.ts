import { sitemap } from '@tw/contract';
import type { Feature } from '@tw/ui';
import { lazy } from 'react';

const CompanyPage = lazy(() => import('./company/company-page'));

export const account: Feature = {
  pages: [
    {
      ...sitemap.signIn,
      access: 'public',
      component: lazy(() => import('./sign-in/sign-in-page')),
    },
    {
      ...sitemap.resetPassword,
      access: 'public',
      component: lazy(() => import('./sign-in/reset-page')),
    },
    {
      ...sitemap.invitation,
      access: 'public',
      component: lazy(() => import('./sign-in/invitation-page')),
    },
    { ...sitemap.ticket, access: 'public', component: lazy(() => import('./sign-in/ticket-page')) },
    { ...sitemap.hop, access: 'public', component: lazy(() => import('./hop/hop-page')) },
    {
      ...sitemap.userCentre,
      access: 'base',
      component: lazy(() => import('./center/center-page')),
    },
    {
      ...sitemap.settings,
      access: 'base',
      noCache: true,
      component: lazy(() => import('./settings/settings-page')),
    },
    { ...sitemap.terms, access: 'base', component: lazy(() => import('./terms/terms-page')) },
    { ...sitemap.business, component: CompanyPage },
    // For a brand whose menu has no 企业管理.
    { ...sitemap.company, access: 'base', component: CompanyPage },
    { ...sitemap.history, component: lazy(() => import('./history/history-page')) },
  ],
  slots: {
    topBar: [lazy(() => import('./sub-accounts/account-switcher'))],
    overlay: [lazy(() => import('./terms/terms-due'))],
  },
};
