import type { UpToBilling } from '@tw/server-billing';
import { createLevelsRepository } from './levels/levels.repository';
import { createGrantsRepository } from './periods/grants.repository';
import { createPeriods } from './periods/periods';

export function createParts(lower: UpToBilling) {
  const levels = createLevelsRepository(lower.platform.tables());
  const grants = createGrantsRepository(lower.platform.tables());
  return { ...lower, levels, grants, periods: createPeriods(lower.platform, grants, levels) };
}

export type Parts = ReturnType<typeof createParts>;
