import type { WorkbenchUser } from '@tw/contract';
import { right } from '@tw/vocabulary';
import type { BrandConfig } from '../brand/brand-config';

export const testNow = Date.parse('2026-03-05T10:00:00+08:00');

export const testBrand: BrandConfig = {
  id: 'example',
  name: '示例工作台',
  tagline: '示例标语',
  smsSignInPath: '/workbench/backend/auth/bxkcLogin',
  constructionCourse: true,
  phone: '400-000-0000',
  landLine: '020-00000000',
  footerText: '示例页脚',
  filingNumber: '',
  session: { tokenCookie: 'example-token', tokenInLocalStorage: false, signInAgainDelayMs: 0 },
  logo: { strokes: '', detail: '' },
  colours: { deep: '#123', bright: '#246', accent: '#fc0' },
  topBarLinks: [],
  linksToPublicSite: false,
  userMenu: [],
  asksCompanyOnSignUp: false,
  purchaseParams: {},
};

export type ViewerChanges = Partial<Omit<WorkbenchUser, 'user' | 'rights'>> & {
  user?: Partial<WorkbenchUser['user']>;
  rights?: Partial<WorkbenchUser['rights']>;
};

/** A main account that has every right, unless `changes` say otherwise. */
export const testViewer = ({ user, rights, ...changes }: ViewerChanges = {}): WorkbenchUser => ({
  user: {
    userId: 1,
    phone: '13800000001',
    nickName: null,
    avatarPath: null,
    isBxkc: 1,
    accountType: '10',
    ...user,
  },
  roles: [{ name: '至尊会员' }],
  company: { name: '青禾建设有限公司', logo: null },
  isGuide: 1,
  ordersStamp: '',
  level: { name: '至尊会员', rank: 7, endTime: Date.parse('2027-03-05T00:00:00+08:00') },
  rights: {
    subscriptions: 200,
    provinces: null,
    historyDays: null,
    fullNoticesPerDay: null,
    exportRowsPerDay: 50_000,
    reportsPerMonth: 0,
    subAccounts: 30,
    granted: right.options,
    ...rights,
  },
  provinces: null,
  ...changes,
});
