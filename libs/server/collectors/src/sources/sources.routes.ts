import { listSourceHealth, switchSource } from '@tw/contract-intake';
import { type Clock, Refusal, route } from '@tw/server-platform';
import { healthOf } from './health';
import type { Sources } from './sources';

export function sourceRoutes(sources: Sources, clock: Clock) {
  async function stored({ input }: { input: { name: string } }) {
    const source = (await sources.list()).find(({ name }) => name === input.name);
    if (!source) return undefined;
    return { about: healthOf(source, clock.now()).label, enabled: Boolean(source.enabled) };
  }

  return [
    route(listSourceHealth, async () => ({
      sources: (await sources.list()).map((source) => healthOf(source, clock.now())),
    })),

    route(
      switchSource,
      async ({ input: { name, enabled } }) => {
        if (!(await sources.list()).some((source) => source.name === name))
          throw new Refusal('notFound', '该来源不存在');
        await sources.setEnabled(name, enabled);
        return null;
      },
      stored,
    ),
  ];
}
