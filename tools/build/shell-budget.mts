import type { Plugin } from 'vite';
import { screenKb } from './bundle-checks.mjs';

interface Budget {
  name: string;
  maxKb: number;
  /** The source files that the screen loads on demand, beside the entry and whatever they import. */
  lazyFiles: string[];
}

const budgets: Budget[] = [];

/** Prints each screen's size, and fails the build above its budget. */
export const sizeBudget = (): Plugin => ({
  name: 'size-budget',
  writeBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    for (const { name, maxKb, lazyFiles } of budgets) {
      const kb = screenKb(chunks, lazyFiles);
      const figure = `${name} needs ${kb.toFixed(1)} kB of gzipped JavaScript; its budget is ${maxKb} kB`;
      if (kb > maxKb) this.error(figure);
      this.info(figure);
    }
  },
});
