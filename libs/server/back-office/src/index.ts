import { overviewRoute, type Dependencies } from './overview.routes';
import { systemRoutes } from './system.routes';

export const createBackOffice = (libs: Dependencies) => ({
  routes: [overviewRoute(libs), ...systemRoutes(libs.platform, libs.identity)],
});
