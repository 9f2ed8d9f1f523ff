import { getPhoneConfig } from '@tw/contract';
import { route } from '@tw/server-platform';
import { dashboardRoutes } from './dashboard.routes';
import { myDataRoute, type Holders } from './my-data.routes';
import { userInfoRoutes } from './user-info.routes';

type Dependencies = Holders &
  Parameters<typeof dashboardRoutes>[0] &
  Parameters<typeof userInfoRoutes>[0];

export function createPortal(libs: Dependencies) {
  const { demo, clock } = libs.platform;
  return {
    routes: [
      route(getPhoneConfig, ({ brand }) => ({ ...brand, demo, now: clock.now() })),
      ...userInfoRoutes(libs),
      myDataRoute(libs.platform, libs),
      ...dashboardRoutes(libs),
    ],
  };
}
