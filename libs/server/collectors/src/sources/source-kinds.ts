import { z } from 'zod';
import { createGgzyCollector, ggzySettings } from '../readers/ggzy-collector';
import { createJsonCollector } from '../readers/json-collector';
import { checkJsonSite, jsonSettings } from '../readers/json-settings';
import { faultIn } from '../readers/settings-fault';
import { checkSite, createSiteCollector, siteSettings } from '../readers/site-collector';
import { collectedSite, visiting } from './collected-site';
import type { SourceKind } from './source-kind';
import { watchedFolder } from './watched-folder';

/** Each kind under its `type`, which is stored with a source's settings. */
const kinds = {
  ggzy: collectedSite(ggzySettings.extend(visiting(240)), createGgzyCollector),
  site: collectedSite(siteSettings.extend(visiting(60)), createSiteCollector, checkSite),
  json: collectedSite(jsonSettings.extend(visiting(120)), createJsonCollector, checkJsonSite),
  folder: watchedFolder,
};

type Schema = (typeof kinds)[keyof typeof kinds]['schema'];
export type SourceSettings = z.output<Schema>;

const sourceSettings = z.discriminatedUnion(
  'type',
  Object.values(kinds).map(({ schema }) => schema) as [Schema, ...Schema[]],
);

export const kindOf = ({ type }: SourceSettings): SourceKind<SourceSettings> => kinds[type];

/** Whether staff may write the rules of this type. A folder's path would let them read, and move, any file. */
export const hasRules = (type: unknown) =>
  Object.entries(kinds).every(([name, { reader }]) => name !== type || reader !== undefined);

export const takesProvince = ({ type }: SourceSettings) => 'province' in kinds[type].schema.shape;

export const placeOf = (settings: SourceSettings) => kindOf(settings).place(settings);

/** Equal for sources that share a server's pace, or a folder. */
export const hostOf = (settings: SourceSettings) =>
  kindOf(settings).host(settings) === null ? placeOf(settings) : new URL(placeOf(settings)).host;

export function parseSourceSettings(given: unknown): SourceSettings {
  const { data, error } = sourceSettings.safeParse(given);
  if (data) return data;
  throw faultIn(error);
}
