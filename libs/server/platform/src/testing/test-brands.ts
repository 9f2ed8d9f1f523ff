import type { BrandDefaults } from '@tw/vocabulary';

const brand = (
  id: string,
  name: string,
  portOffset: number,
  signInCall: string,
): BrandDefaults => ({
  id,
  name,
  tagline: '测试用品牌',
  colours: { deep: '#123', bright: '#246', accent: '#fc0' },
  portOffset,
  smsSignInPath: `/workbench/backend/auth/${signInCall}`,
  constructionCourse: portOffset === 0,
  omittedPages: portOffset === 0 ? [] : ['/businessManagement/index'],
  phone: '400-000-0000',
  landLine: '020-00000000',
  footerText: name,
  filingNumber: '',
  terms: {
    title: `${name}服务条款`,
    sections: [{ heading: '一、总则', paragraphs: ['测试条款。'] }],
  },
});

/** Calls go to `alpha` unless they name `beta`. */
export const testBrands = [
  brand('alpha', '甲品牌', 0, 'bxkcLogin'),
  brand('beta', '乙品牌', 1, 'guoyiLogin'),
];
