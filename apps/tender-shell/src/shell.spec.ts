import { sitemap } from '@tw/contract';
import { describeErrorCatalogue } from '@tw/workbench/testing';
import { shell } from './shell';

describe('the error catalogue', () =>
  describeErrorCatalogue(shell.brand, { rejectedToken: 'signs out at once' }));

it('has a page for every address in the sitemap', () => {
  const pages = shell.features.flatMap(({ pages = [] }) => pages.map(({ path }) => path));
  expect(Object.values(sitemap).filter(({ path }) => !pages.includes(path))).toEqual([]);
});
