export { tenderBrand } from './brand';
export { tenderDefaults } from './defaults';
