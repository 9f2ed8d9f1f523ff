import type { PagePath } from '@tw/contract';
import type { BrandDefaults } from '@tw/vocabulary';
import { statebidBrand } from './brand';
import { terms } from './terms';

export const statebidDefaults: BrandDefaults = {
  ...statebidBrand,
  portOffset: 1,
  omittedPages: [
    '/businessManagement/index',
    '/memberSer/index',
    '/publishBidding/index',
  ] satisfies PagePath[],
  terms,
};
