import type { Page } from '@playwright/test';

/** Lets `navigate` know when the page has no call under way. It must precede the first load. */
export const countCalls = (page: Page) =>
  page.addInitScript(() => {
    const send = window.fetch;
    window.callsUnderWay = 0;
    window.fetch = async (...request) => {
      window.callsUnderWay++;
      try {
        const response = await send(...request);
        await response.clone().arrayBuffer();
        return response;
      } finally {
        window.callsUnderWay--;
      }
    };
  });

/**
 * Moves within the loaded workbench, and gives what shows once the page has come to rest. The
 * waiting is done inside the page, which costs a fraction of polling it from outside.
 */
export const navigate = (page: Page, address?: string) =>
  page.evaluate(async (wanted) => {
    if (wanted) {
      history.pushState(null, '', `/admin${wanted}`);
      dispatchEvent(new PopStateEvent('popstate'));
    }
    const shown = (selector: string) =>
      [...document.querySelectorAll<HTMLElement>(selector)].filter((node) =>
        node.checkVisibility(),
      );
    const isAtRest = () =>
      window.callsUnderWay === 0 &&
      !location.pathname.includes('/jump/') &&
      shown('li > a[title][aria-current=page]').some((tab) => tab.pathname === location.pathname) &&
      shown('main h1').length === 1 &&
      shown('main [aria-label=加载中]').length === 0;

    const deadline = Date.now() + 30_000;
    let quietTurns = 0;
    while (quietTurns < 2 && Date.now() < deadline) {
      await new Promise((resolve) => setTimeout(resolve, 15));
      quietTurns = isAtRest() ? quietTurns + 1 : 0;
    }
    const text = shown('main')[0]?.innerText ?? '';
    const deadEnd = /加载失败|页面未能加载|没有找到这个页面|无权访问/.exec(text)?.[0];
    return {
      path: location.pathname.replace(/^\/admin/, ''),
      fault: deadEnd ?? (quietTurns < 2 ? 'never came to rest' : undefined),
    };
  }, address);
