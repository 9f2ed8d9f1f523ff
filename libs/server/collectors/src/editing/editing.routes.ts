import { join } from 'node:path';
import {
  addFolder,
  addSite,
  getSourceSettings,
  removeSource,
  updateSource,
} from '@tw/contract-intake';
import { type Platform, Refusal, route } from '@tw/server-platform';
import { catalogue } from '../presets/catalogue';
import { SettingsFault } from '../readers/settings-fault';
import { placeOf, takesProvince } from '../sources/source-kinds';
import type { Sources } from '../sources/sources';
import { formOf, settingsOf } from './source-form';

/** Turns wrong settings into a refusal. */
export async function checked<Result>(work: () => Result | Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    throw error instanceof SettingsFault ? new Refusal('badInput', `设置有误：${error.zh}`) : error;
  }
}

export async function existing(sources: Sources, name: string) {
  const source = (await sources.list()).find((each) => each.name === name);
  if (!source) throw new Refusal('notFound', '该来源不存在');
  return source;
}

export function editingRoutes(sources: Sources, platform: Platform) {
  const takenNames = async () => [...catalogue, ...(await sources.list())].map(({ name }) => name);

  async function freeName(address: string) {
    const stem =
      new URL(address).hostname
        .replace(/^www\./, '')
        .match(/[a-z0-9]+/g)
        ?.join('-')
        .slice(0, 34) ?? 'site';
    const taken = await takenNames();
    let name = stem;
    for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
    return name;
  }

  async function stored({ input }: { input: { name: string } }) {
    const source = (await sources.list()).find(({ name }) => name === input.name);
    return source && { about: source.settings.label, ...formOf(source.name, source.settings) };
  }

  return [
    route(addSite, ({ input: { enabled, ...form } }) =>
      checked(async () => {
        const settings = settingsOf(form);
        const { name } = await sources.save(await freeName(placeOf(settings)), settings);
        if (enabled) await sources.setEnabled(name, true);
        return { name };
      }),
    ),

    route(addFolder, async ({ input: { name, label, as, province } }) => {
      if ((await takenNames()).includes(name))
        throw new Refusal('conflict', '已有同名的来源，请换一个文件夹名');
      const path = join(platform.config.DATA_DIR, 'watched', name);
      const options = { as: as ?? undefined, province: province ?? undefined };
      await checked(() => sources.save(name, { type: 'folder', label, path, ...options }));
      await sources.setEnabled(name, true);
    }),

    route(getSourceSettings, async ({ input }) => {
      const { name, settings } = await existing(sources, input.name);
      return {
        ...formOf(name, settings),
        place: placeOf(settings),
        takesProvince: takesProvince(settings),
      };
    }),

    route(
      updateSource,
      async ({ input: { name, ...form } }) => {
        const { settings } = await existing(sources, name);
        await checked(() => sources.save(name, settingsOf(form, settings)));
      },
      stored,
    ),

    route(
      removeSource,
      async ({ input }) => {
        await sources.remove((await existing(sources, input.name)).name);
      },
      stored,
    ),
  ];
}
