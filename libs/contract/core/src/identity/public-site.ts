import { rawOutput } from '@tw/vocabulary';
import { call } from '../calls/call';

const sitePage = { method: 'GET', access: 'public', output: rawOutput } as const;

export const siteHome = call({ ...sitePage, path: '/', summary: "The public site's home page" });

export const sitePrices = call({ ...sitePage, path: '/prices', summary: 'The public price list' });

export const siteTerms = call({
  ...sitePage,
  path: '/terms',
  summary: 'The service terms, as a page',
});
