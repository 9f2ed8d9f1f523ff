import type { BrandConfig } from '@tw/ui';

export const statebidBrand: BrandConfig = {
  id: 'statebid',
  name: '国资招采工作台',
  tagline: '国资招标采购信息，一处订阅，及时掌握',
  smsSignInPath: '/workbench/backend/auth/guoyiLogin',
  constructionCourse: false,
  phone: '400-000-0000',
  landLine: '020-00000000',
  footerText: '© 国资招采工作台',
  filingNumber: '',

  session: { tokenCookie: 'statebid-token', tokenInLocalStorage: true, signInAgainDelayMs: 2500 },
  // A hall's columns under a golden roof.
  logo: {
    strokes: 'M10.5 17v4.5M16 17v4.5M21.5 17v4.5M8 25h16',
    detail: 'M16 6l10 6.5V14H6v-1.5Z',
  },
  colours: { deep: '#7D1519', bright: '#BF2E2E', accent: '#F6CF7A' },
  topBarLinks: [],
  linksToPublicSite: false,
  userMenu: ['/user/center', '/myOrder/index', '/browsingHistory/index'],
  asksCompanyOnSignUp: true,
  purchaseParams: { level: '2', origin: '1' },
};
