import type { BrandDefaults } from '@tw/vocabulary';
import { tenderBrand } from './brand';
import { terms } from './terms';

export const tenderDefaults: BrandDefaults = { ...tenderBrand, portOffset: 0, terms };
