import type { Platform, ServerModule } from '@tw/server-platform';

export function createServices<Lower extends { platform: Platform }>(_lower: Lower) {
  const module: ServerModule = { migrations: [], routes: [], jobs: [] };
  return { ...module, personalData: async (_userId: number) => ({}) };
}
