import { createHash } from 'node:crypto';
import { importField, importKind, importUnits } from '@tw/contract-intake';
import type { Platform } from '@tw/server-platform';
import { distinct } from '@tw/vocabulary';
import { z } from 'zod';
import type { ColumnChoices } from './column-plan';
import { keyOf, withoutBrackets } from './name-words';

const setting = 'intake.mappings';
const kept = 200;

const mapping = z.object({
  as: importKind.optional(),
  map: z.partialRecord(importField, z.string()).optional(),
  ignore: z.array(z.string()).optional(),
  units: z.record(z.string(), z.enum(importUnits)).optional(),
});
const stored = z.array(z.tuple([z.string(), mapping]));

/** What people have said of the columns under each header, by `headerKey`. */
export type Mappings = Map<string, z.output<typeof mapping>>;

/** The same names, in any order. */
export function headerKey(names: string[]) {
  const keys = names.map((name) =>
    keyOf(withoutBrackets(name.slice(0, 100)).replace(/ #\d+$/, '')),
  );
  return createHash('sha256')
    .update(distinct(keys).filter(Boolean).sort().join(' '))
    .digest('base64url');
}

/** What is said now, over what was said before. */
export function overMapping(earlier: ColumnChoices, now: ColumnChoices): ColumnChoices {
  if (now.as && now.as !== (earlier.as ?? now.as)) return now;
  const spoken = [...Object.values(now.map ?? {}), ...(now.ignore ?? [])];
  const unspoken = Object.entries(earlier.map ?? {}).filter(([, name]) => !spoken.includes(name));
  return {
    as: now.as ?? earlier.as,
    unit: now.unit,
    map: { ...Object.fromEntries(unspoken), ...now.map },
    ignore: [
      ...(earlier.ignore ?? []).filter((name) => !spoken.includes(name)),
      ...(now.ignore ?? []),
    ],
    recalled: Object.keys(now.unit ? {} : (earlier.units ?? {})).filter(
      (name) => !now.units?.[name],
    ),
    units: { ...(now.unit ? {} : earlier.units), ...now.units },
  };
}

export function rememberedMappings({ settings, transaction }: Platform) {
  const load = async (): Promise<Mappings> => new Map(await settings.get(setting, stored));
  return {
    load,
    /** Choices that say nothing of the columns make the header forgotten. */
    save: (used: ReadonlyMap<string, ColumnChoices>) =>
      transaction(async () => {
        const all = await load();
        for (const [key, choices] of used) {
          all.delete(key);
          if (saysOfColumns(choices)) all.set(key, mapping.parse(choices));
        }
        await settings.set(setting, [...all].slice(-kept));
      }),
  };
}

export const saysOfColumns = ({ map, ignore, units }: ColumnChoices) =>
  [map, ignore, units].some((part) => Object.keys(part ?? {}).length > 0);
