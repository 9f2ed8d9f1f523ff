import { dealSide, type OrganisationProfile } from '@tw/contract-insight';
import type { Notices } from '@tw/server-notices';
import { Refusal, type Platform, type Viewer } from '@tw/server-platform';
import { grouped } from '@tw/vocabulary';
import type { CensusReader } from '../blocks/census';
import { everywhere, reachOf } from '../reach';
import { compileDossier } from './compile-dossier';
import { shortlistingsOf } from './contests';
import type { Dossier } from './dossier';
import { relationsOf } from './relations';
import { analyseSide } from './side-analysis';

const maxProjects = 5_000;
const maxProjectsForOperator = 1_000_000;

export interface Wanted {
  id?: number;
  name?: string;
}

export function createProfiles(
  { clock }: Platform,
  { organisations }: Notices,
  census: CensusReader,
) {
  /** With no viewer, no level's limits apply. */
  async function open({ id, name = '' }: Wanted, viewer: Viewer | null) {
    const found = await (id ? organisations.byId(id) : organisations.byName(name));
    if (!found) throw new Refusal('notFound', '未收录该企业，请在企业查询中按名称查找');
    const reach = viewer ? reachOf(viewer, clock.now()) : everywhere;
    return compileDossier(await census(), found, reach, maxProjects);
  }

  async function of(dossier: Dossier): Promise<OrganisationProfile> {
    const { id, name, truncated, projects } = dossier;
    const register = await organisations.register(id);
    const held = grouped(register, (row) => `${row.name} ${row.grade}`);
    const rated = register.filter((row) => row.creditScore !== null || row.creditGrade !== null);
    const shortlistings = shortlistingsOf(dossier);
    const sides = dealSide.options
      .map((side) => analyseSide(dossier, side))
      .filter(({ side, named }) => named > 0 || (side === 'winner' && shortlistings.listed > 0))
      .sort((a, b) => b.named - a.named)
      .map(async (side) => ({
        ...side,
        counterparts: await organisations.withNames(side.counterparts),
      }));
    return {
      id,
      name,
      truncated,
      notices: projects.flat().filter(({ parties }) => parties.some((one) => one.id === id)).length,
      sides: await Promise.all(sides),
      shortlistings,
      qualifications: [...held.values()].flatMap(([{ name, grade, validUntil }]) =>
        name === null ? [] : { name, grade, validUntil },
      ),
      credit: [...grouped(rated, ({ category }) => category)].map(([category, [latest]]) => ({
        category,
        score: latest.creditScore,
        grade: latest.creditGrade,
      })),
    };
  }

  async function relations(dossier: Dossier, each: number) {
    const { total, items } = relationsOf(dossier, each);
    return { total, items: await organisations.withNames(items) };
  }

  /** With no level's limits. */
  async function named(name: string) {
    const found = await organisations.byName(name);
    return found && of(compileDossier(await census(), found, everywhere, maxProjectsForOperator));
  }

  const seenBy = async (wanted: Wanted, viewer: Viewer) => of(await open(wanted, viewer));

  return { open, of, relations, named, seenBy, namesOf: organisations.namesOf };
}

export type Profiles = ReturnType<typeof createProfiles>;
