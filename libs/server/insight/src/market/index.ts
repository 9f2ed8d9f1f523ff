export { marketRoutes } from './market.routes';
