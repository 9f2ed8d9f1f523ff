import { menuEditorPath } from '@tw/contract';
import type { Page } from '@tw/ui';
import { lazy } from 'react';

export const businessPages: Page[] = [
  {
    path: '/office/overview',
    title: '经营概览',
    component: lazy(() => import('./overview/overview-page')),
  },
  {
    path: '/office/members',
    title: '会员管理',
    component: lazy(() => import('./members/members-page')),
  },
  {
    path: '/office/members/:userId',
    under: '/office/members',
    title: '会员详情',
    component: lazy(() => import('./members/member-page')),
  },
  {
    path: '/office/member-subscriptions',
    under: '/office/members',
    name: 'MemberSubscriptions',
    title: '会员的订阅',
    component: lazy(() => import('./members/member-subscriptions-page')),
  },
  {
    path: '/office/orders',
    title: '订单与对账',
    component: lazy(() => import('./orders/orders-page')),
  },
  {
    path: '/office/levels',
    title: '等级与价格',
    component: lazy(() => import('./levels/levels-page')),
  },
  { path: menuEditorPath, title: '菜单管理', component: lazy(() => import('./menus/menus-page')) },
  {
    path: '/office/dictionaries',
    title: '字典与同义词',
    component: lazy(() => import('./dictionaries/dictionaries-page')),
  },
  {
    path: '/office/brand',
    title: '品牌与条款',
    component: lazy(() => import('./brand/brand-page')),
  },
  {
    path: '/office/staff',
    title: '员工与角色',
    component: lazy(() => import('./system/staff-page')),
  },
  { path: '/office/jobs', title: '失败任务', component: lazy(() => import('./system/jobs-page')) },
  {
    path: '/office/audit',
    title: '操作日志',
    component: lazy(() => import('./system/audit-page')),
  },
];
