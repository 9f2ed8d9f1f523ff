import type { Plugin } from 'vite';
import { screenKb } from './bundle-checks.mjs';

interface Budget {
  name: string;
  chunk: string;
  maxKb: number;
  /** The source files that the screen loads on demand, beside the entry and whatever they import. */
  lazyFiles: string[];
}

const budgets: Budget[] = [
  {
    name: 'The sign-in page',
    chunk: 'sign-in',
    maxKb: 250,
    lazyFiles: ['account/src/sign-in/sign-in-page.tsx'],
  },
  {
    name: 'The first search result',
    chunk: 'search',
    maxKb: 350,
    lazyFiles: [
      'workbench/src/site/signed-in.tsx',
      'layout/src/frame/frame.tsx',
      'layout/src/tips/tips-banner.tsx',
      'guide/src/first-visit/first-visit.tsx',
      'guide/src/functions/function-guide-button.tsx',
      'account/src/sub-accounts/account-switcher.tsx',
      'account/src/sub-accounts/switcher-menu.tsx',
      'account/src/terms/terms-due.tsx',
      'membership-payment/src/overlay/purchase-overlay.tsx',
      'subscriptions/src/slots/subscribe-button.tsx',
      'data-export/src/export-button.tsx',
      'insight/src/market/market-button.tsx',
      'query/src/search-page.tsx',
    ],
  },
];

/** One chunk for each screen, with all that it imports: many small ones gzip a tenth worse. */
export const screenChunks = budgets.map(({ chunk, lazyFiles }) => ({
  name: chunk,
  test: (id: string) => lazyFiles.some((file) => id.replaceAll('\\', '/').endsWith(file)),
}));

/** Prints each screen's size, and fails the build above its budget. */
export const sizeBudget = (): Plugin => ({
  name: 'size-budget',
  writeBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    for (const { name, maxKb, lazyFiles } of budgets) {
      const kb = screenKb(chunks, lazyFiles);
      const figure = `${name} needs ${kb.toFixed(1)} kB of gzipped JavaScript; its budget is ${maxKb} kB`;
      if (kb > maxKb) this.error(figure);
      console.log(figure);
    }
  },
});
