import { isDeepStrictEqual } from 'node:util';
import { addKnownSites, listKnownSites } from '@tw/contract-intake';
import { Refusal, route } from '@tw/server-platform';
import { catalogue, sourcePresets } from '../presets/catalogue';
import { siteClasses } from '../presets/preset';
import type { Sources } from '../sources/sources';
import type { Source } from '../sources/health';

const listsOf = ({ type, address, lists, central }: Record<string, unknown>) => [
  type,
  address,
  lists,
  central,
];

/** The source that collects a preset's lists, under whatever name the operator gave it. */
function sourceFor(name: string, added: Source[]) {
  const preset = sourcePresets[name];
  return added.find(
    (source) =>
      source.name === name ||
      (preset && isDeepStrictEqual(listsOf(source.settings), listsOf(preset))),
  );
}

export function knownSiteRoutes(sources: Sources) {
  async function sites() {
    const added = await sources.list();
    return catalogue.map((site) => {
      const source = sourceFor(site.name, added);
      const state = source ? (source.enabled ? 'on' : 'off') : 'absent';
      return {
        ...site,
        siteClass: siteClasses[site.class],
        state: site.open ? state : 'closed',
      } as const;
    });
  }

  return [
    route(listKnownSites, sites),

    route(addKnownSites, async ({ input: { names, enabled } }) => {
      const unknown = names.find((name) => !Object.hasOwn(sourcePresets, name));
      if (unknown) throw new Refusal('notFound', `目录中没有可以采集的站点 ${unknown}`);
      const added = await sources.list();
      for (const name of names) {
        const source =
          sourceFor(name, added) ??
          (await sources.save(name, { ...sourcePresets[name], publicOnly: true }));
        if (enabled && !source.enabled) await sources.setEnabled(source.name, true);
      }
    }),
  ];
}
