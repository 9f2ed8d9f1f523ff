import type { BrandDefaults } from '@tw/contract';
import { tenderBrand } from './brand';
import { terms } from './terms';

export const tenderDefaults: BrandDefaults = { ...tenderBrand, portOffset: 0, terms };
