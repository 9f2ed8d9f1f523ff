import { cities } from './cities';
import { closed } from './closed';
import { firms } from './firms';
import { national } from './national';
import { procurement } from './procurement';
import { worksJson } from './works-json';
import { worksPages } from './works-pages';
import { worksVendors } from './works-vendors';

const entries = [
  national,
  worksVendors,
  worksJson,
  worksPages,
  procurement,
  cities,
  firms,
  closed,
].flat();

/** Every site that is known, open or closed. */
export const catalogue = entries.map(({ preset }) => preset);

/** The settings of each open site, by its name. */
export const sourcePresets = Object.fromEntries(
  entries.flatMap(({ preset, settings }) => (settings ? [[preset.name, settings] as const] : [])),
);
