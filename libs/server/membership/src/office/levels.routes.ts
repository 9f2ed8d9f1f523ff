import { listLevels, updateLevel } from '@tw/contract-office';
import { OperatorError, Refusal, route } from '@tw/server-platform';
import { ladderFault } from '../levels/ladder-fault';
import type { Parts } from '../parts';
import type { Trials } from '../periods/trial';

export function levelRoutes({ platform, levels }: Parts, trials: Trials) {
  /** The trial's setting names its level, and a name that is gone would stop the next start. */
  const assertTrialStands = (brand: string) =>
    trials.checkSettings(brand).catch((error) => {
      if (!(error instanceof OperatorError)) throw error;
      throw new Refusal('conflict', '该等级是新账号的试用等级，请先修改服务器设置 TRIAL_LEVEL');
    });

  return [
    route(listLevels, ({ brand }) => levels.of(brand.id)),

    route(
      updateLevel,
      ({ brand: { id: brand }, input }) =>
        platform.exclusively(`levels.${brand}`, async () => {
          if (!(await levels.update(brand, input))) throw new Refusal('notFound', '没有这个等级');
          const fault = ladderFault(await levels.of(brand));
          if (fault) throw new Refusal('badInput', fault);
          await assertTrialStands(brand);
        }),
      async ({ brand, input }) => (await levels.of(brand.id)).find(({ id }) => id === input.id),
    ),
  ];
}
