import { catalogue, sourcePresets } from '../presets/catalogue';
import type { Entry } from '../presets/preset';

const hostOf = (address: string) => new URL(address).host.replace(/^www\./, '');

export const knownSites: Entry[] = catalogue.map((preset) => ({
  preset,
  settings: sourcePresets[preset.name],
}));

/** The catalogue's entry for an address's host, an open one where there are several. */
export function knownSiteAt(url: URL, sites: Entry[]) {
  const here = sites.filter(
    ({ preset }) => preset.address && hostOf(preset.address) === hostOf(url.href),
  );
  return here.find(({ preset }) => preset.open) ?? here[0];
}
