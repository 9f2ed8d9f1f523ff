import { OperatorError } from '@tw/server-platform';
import { shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import { z } from 'zod';
import type { Libs } from './libs';

const servedKey = 'servedAsReal';

/** A demo and a real store never turn into each other by accident. */
export function createStoreKind({ platform, identity, notices }: Libs) {
  const { settings, demoMark } = platform;

  async function storeKind() {
    if (await demoMark.read()) return 'demo';
    const signsOfUse = await Promise.all([
      settings.get(servedKey, z.literal(true)),
      identity.hasAccounts(),
      notices.batches.list({ page: 1, size: 1 }).then(({ total }) => total > 0),
    ]);
    return signsOfUse.some(Boolean) ? 'real' : 'new';
  }

  return {
    storeKind,

    async claimAsReal() {
      if ((await storeKind()) === 'demo') {
        throw new OperatorError(
          'This store is a demo: run `demo clear` first, or set DATA_DIR to another folder.',
        );
      }
      await settings.set(servedKey, true);
    },

    /** `today` shifts the store's clock by whole days, until another is given. */
    async claimAsDemo(today?: string) {
      const kind = await storeKind();
      if (kind === 'real') {
        throw new OperatorError(
          'This store holds real data, so it cannot be a demo: use `import` and `serve`, or set DATA_DIR to a new folder.',
        );
      }
      if (kind === 'demo' && !today) return;
      const realToday = shanghaiDay(Date.now());
      await demoMark.write({
        clockOffsetMs: startOfShanghaiDay(today ?? realToday) - startOfShanghaiDay(realToday),
      });
    },
  };
}
