import { addPresetSource, listSourceHealth, switchSource } from '@tw/contract-intake';
import { type Clock, Refusal, route } from '@tw/server-platform';
import { sourcePresets } from '../presets/catalogue';
import { healthOf } from './health';
import { placeOf } from './source-kinds';
import type { Sources } from './sources';

export function sourceRoutes(sources: Sources, clock: Clock) {
  async function presetsNotAdded() {
    const added = await sources.list();
    const isAdded = (name: string, preset: { address: string; central?: unknown }) =>
      added.some(
        ({ settings, ...source }) =>
          source.name === name ||
          (placeOf(settings) === preset.address && 'central' in settings === 'central' in preset),
      );
    return Object.entries(sourcePresets).filter(([name, preset]) => !isAdded(name, preset));
  }

  async function stored({ input }: { input: { name: string } }) {
    const source = (await sources.list()).find(({ name }) => name === input.name);
    if (!source) return undefined;
    return { about: healthOf(source, clock.now()).label, enabled: Boolean(source.enabled) };
  }

  return [
    route(listSourceHealth, async () => ({
      sources: (await sources.list()).map((source) => healthOf(source, clock.now())),
      presets: (await presetsNotAdded()).map(([name, { label }]) => ({ name, label })),
    })),

    route(
      addPresetSource,
      async ({ input }) => {
        const preset = (await presetsNotAdded()).find(([name]) => name === input.name);
        if (!preset) throw new Refusal('conflict', '该站点已经添加，或不是内置站点');
        await sources.save(...preset);
        return null;
      },
      stored,
    ),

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
