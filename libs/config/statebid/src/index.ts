export { statebidBrand } from './brand';
export { statebidDefaults } from './defaults';
