/** The first visible element that matches the selector and, where given, holds the text. */
export interface Target {
  css: string;
  text?: string;
}

export type Step =
  { open: string } | { click: Target } | { type: string; into: Target } | { see: Target };

const button = (text: string, within = '') => ({ css: `${within} button`, text });
const dialog = '[role=dialog]';

/**
 * What must work before a shell is shipped, on a demo. Cypress runs these steps as the release's
 * gate, and Playwright runs the same ones in `tools/e2e/smoke.e2e.ts`.
 */
export const smokeSteps: Record<string, Step[]> = {
  'sign in': [
    { open: '/admin/login' },
    { click: button('注册用户', '[aria-label=演示账号]') },
    { see: { css: 'header', text: '开通会员' } },
  ],
  'mock payment': [
    { open: '/admin/informationQuery/build' },
    { click: button('升级会员', 'main') },
    { click: button('确认模拟支付', dialog) },
    { click: button('我知道了', dialog) },
    { see: { css: 'header', text: '高级会员' } },
  ],
  search: [
    { open: '/admin/informationQuery/bid' },
    { type: '道路', into: { css: '[role=search] input' } },
    { see: { css: '[aria-label=搜索结果] mark', text: '道路' } },
  ],
  subscribe: [
    { click: { css: 'main :is(a, button)', text: '订阅' } },
    { click: button('保存') },
    { see: { css: '[aria-label=匹配的公告] mark', text: '道路' } },
  ],
};
