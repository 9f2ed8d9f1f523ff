import { z } from 'zod';
import type { Settings } from './settings';

/** A demo store may replay an archive: every process that opens it then shifts its clock alike. */
const demoMark = z.object({ clockOffsetMs: z.number() });

export const createDemoMark = (settings: Settings) => ({
  read: () => settings.get('demo', demoMark),
  /** Takes effect when the store is next opened. */
  write: (mark: z.output<typeof demoMark>) => settings.set('demo', mark),
  remove: () => settings.remove('demo'),
});
