import { brandDefaults, type BrandDefaults } from '@tw/vocabulary';
import { z } from 'zod';
import { readEnvironment, type Environment } from '../environment';
import { OperatorError } from '../operator-error';
import type { Settings } from './settings';

export interface Brand extends BrandDefaults {
  port: number;
  /** Where members reach the brand, with no closing slash. Links in messages begin with it. */
  origin: string;
}

const brandChanges = brandDefaults
  .pick({
    name: true,
    tagline: true,
    constructionCourse: true,
    phone: true,
    landLine: true,
    footerText: true,
    filingNumber: true,
  })
  .partial();

export type BrandChanges = z.output<typeof brandChanges>;

interface Dependencies {
  defaults: readonly BrandDefaults[];
  settings: Settings;
  env: Environment;
  basePort: number;
}

export function createBrands({ defaults, settings, env, basePort }: Dependencies) {
  const installed = defaults.map((brand): Brand => {
    const port = basePort + brand.portOffset;
    const variable = `${brand.id.toUpperCase()}_URL`;
    const url = readEnvironment(
      z.object({ [variable]: z.url({ protocol: /^https?$/ }).optional() }),
      env,
    )[variable];
    return { ...brand, port, origin: url ? new URL(url).origin : `http://127.0.0.1:${port}` };
  });
  const ids = installed.map(({ id }) => id);
  const changesOf = (id: string) => settings.get(`brand.${id}`, brandChanges);

  return {
    ids,
    /** The brand's defaults under the operator's changes. */
    async get(id: string): Promise<Brand> {
      const brand = installed.find((candidate) => candidate.id === id);
      if (!brand) throw new OperatorError(`There is no brand "${id}": choose ${ids.join(' or ')}.`);
      return { ...brand, ...(await changesOf(id)) };
    },
    async change(id: string, changes: BrandChanges) {
      await settings.set(`brand.${id}`, {
        ...(await changesOf(id)),
        ...brandChanges.parse(changes),
      });
    },
  };
}
