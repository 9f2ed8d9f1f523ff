import type { BrandConfig } from '@tw/ui';

export const tenderBrand: BrandConfig = {
  id: 'tender',
  name: '招标资讯工作台',
  tagline: '不漏一条标讯，一分钟看清该不该投',
  smsSignInPath: '/workbench/backend/auth/bxkcLogin',
  constructionCourse: true,
  phone: '400-000-0000',
  landLine: '020-00000000',
  footerText: '© 招标资讯工作台',
  filingNumber: '',

  session: { tokenCookie: 'tender-token', tokenInLocalStorage: false, signInAgainDelayMs: 0 },
  // A radar's rings and beam, with the notice that it has found.
  logo: {
    strokes: 'M16 7.5a8.5 8.5 0 1 0 8.5 8.5M16 12a4 4 0 1 0 4 4m-4 0 3.5-3.5',
    detail: 'M22.5 6.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z',
  },
  colours: { deep: '#0F3D8C', bright: '#1F6FD6', accent: '#FFC542' },
  topBarLinks: [
    { title: '功能介绍', path: '/introduction' },
    { title: '招标订阅', path: '/subscribe/bidding' },
    { title: '招标查询', path: '/informationQuery/bid' },
    {
      title: '数据中心',
      paths: [
        '/dataServer/DataExport',
        '/reports/enterprise',
        '/reports/industry',
        '/reports/ranking',
        '/dataServer/api',
        '/dataServer/sources',
      ],
    },
    {
      title: '服务中心',
      paths: [
        '/services/bidWriting',
        '/services/qualification',
        '/services/consultation',
        '/services/clients',
        '/services/advertising',
        '/services/training',
      ],
    },
  ],
  linksToPublicSite: true,
  userMenu: [
    '/user/center',
    '/businessManagement/index',
    '/memberSer/index',
    '/infoEdit',
    '/myOrder/index',
    '/browsingHistory/index',
    '/publishBidding/index',
  ],
  asksCompanyOnSignUp: false,
  purchaseParams: {},
};
