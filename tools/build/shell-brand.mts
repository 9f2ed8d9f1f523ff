import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import type { BrandDefaults } from '@tw/vocabulary';
import { runnerImport, type Plugin } from 'vite';
import { tracesOf } from './bundle-checks.mjs';

type Brand = BrandDefaults & {
  session: { tokenCookie: string };
  logo: { strokes: string; detail: string };
};

async function loadBrands(workspace: string) {
  const folder = resolve(workspace, 'libs/config');
  const brands: Brand[] = [];
  for (const id of readdirSync(folder)) {
    const { module } = await runnerImport<Record<string, Brand>>(
      resolve(folder, id, 'src/index.ts'),
    );
    const brand = module[`${id}Defaults`];
    if (!brand) throw new Error(`libs/config/${id} must export ${id}Defaults`);
    brands.push(brand);
  }
  return brands;
}

const favicon = ({
  logo,
  colours,
}: Brand) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
  <rect width="32" height="32" rx="8" fill="${colours.bright}"/>
  <path d="${logo.strokes}" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round"/>
  <path d="${logo.detail}" fill="${colours.accent}"/>
</svg>`;

/** Emits `brand.json` and the icon, and fails a bundle that holds anything of another brand. */
export function brandFiles(workspace: string, brandId: string): Plugin {
  return {
    name: 'brand-files',
    async generateBundle(_options, bundle) {
      const code = Object.values(bundle)
        .map((file) => (file.type === 'chunk' ? file.code : ''))
        .join('\n');
      for (const brand of await loadBrands(workspace)) {
        if (brand.id === brandId) {
          this.emitFile({
            type: 'asset',
            fileName: 'brand.json',
            source: JSON.stringify(brand, null, 2),
          });
          this.emitFile({ type: 'asset', fileName: 'favicon.svg', source: favicon(brand) });
          continue;
        }
        const traces = tracesOf(brand, code);
        if (traces.length > 0)
          this.error(`The ${brandId} bundle holds the ${brand.id} brand's ${traces.join(', ')}`);
      }
    },
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'icon', href: '/admin/favicon.svg' }, injectTo: 'head' },
    ],
  };
}
