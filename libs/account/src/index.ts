import type { Feature } from '@tw/ui';
import { lazy } from 'react';

const CompanyPage = lazy(() => import('./company/company-page'));

export const account: Feature = {
  pages: [
    {
      path: '/login',
      title: '登录',
      access: 'public',
      component: lazy(() => import('./sign-in/sign-in-page')),
    },
    {
      path: '/resetPassword',
      title: '找回密码',
      access: 'public',
      component: lazy(() => import('./sign-in/reset-page')),
    },
    {
      path: '/invitation',
      title: '接受邀请',
      access: 'public',
      component: lazy(() => import('./sign-in/invitation-page')),
    },
    {
      path: '/ticket',
      title: '登录',
      access: 'public',
      component: lazy(() => import('./sign-in/ticket-page')),
    },
    {
      path: '/hop',
      title: '正在跳转',
      access: 'public',
      component: lazy(() => import('./hop/hop-page')),
    },
    {
      path: '/user/center',
      title: '个人中心',
      access: 'base',
      component: lazy(() => import('./center/center-page')),
    },
    {
      path: '/infoEdit',
      title: '账号设置',
      access: 'base',
      noCache: true,
      component: lazy(() => import('./settings/settings-page')),
    },
    {
      path: '/user/terms',
      title: '服务条款',
      access: 'base',
      component: lazy(() => import('./terms/terms-page')),
    },
    { path: '/businessManagement/index', title: '企业管理', component: CompanyPage },
    // For a brand whose menu has no 企业管理.
    { path: '/user/company', title: '企业与子账号', access: 'base', component: CompanyPage },
    {
      path: '/browsingHistory/index',
      title: '浏览记录',
      component: lazy(() => import('./history/history-page')),
    },
  ],
  slots: {
    topBar: [lazy(() => import('./sub-accounts/account-switcher'))],
    overlay: [lazy(() => import('./terms/terms-due'))],
  },
};
