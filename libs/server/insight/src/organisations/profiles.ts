import { dealSide, type OrganisationProfile } from '@tw/contract';
import { grouped } from '@tw/server-notices';
import { Refusal, type Platform, type Viewer } from '@tw/server-platform';
import type { ArchiveReader } from '../blocks/archive';
import { absurdAwardsIn } from './absurd-awards';
import { shortlistingsOf } from './contests';
import type { Dossier } from './dossier';
import { createDossierRepository } from './dossier.repository';
import { everywhere, reachOf } from '../reach';
import { analyseSide } from './side-analysis';

const maxProjects = 5_000;
const maxProjectsForOperator = 1_000_000;

export interface Wanted {
  id?: number;
  name?: string;
}

export function createProfiles({ db, clock }: Platform, archive: ArchiveReader) {
  const dossiers = createDossierRepository(db);

  /** With no viewer, no level's limits apply. */
  async function open({ id, name = '' }: Wanted, viewer: Viewer | null) {
    const found = await (id ? dossiers.byId(id) : dossiers.byName(name));
    if (!found) throw new Refusal('notFound', '未收录该企业，请在企业查询中按名称查找');
    return dossiers.load(found, viewer ? reachOf(viewer, clock.now()) : everywhere, maxProjects);
  }

  async function of(dossier: Dossier): Promise<OrganisationProfile> {
    const { id, name, truncated, projects } = dossier;
    const register = await dossiers.register(id);
    const held = grouped(register, (row) => `${row.name} ${row.grade}`);
    const rated = register.filter((row) => row.creditScore !== null || row.creditGrade !== null);
    const absurd = absurdAwardsIn(await archive());
    const shortlistings = shortlistingsOf(dossier);
    return {
      id,
      name,
      truncated,
      notices: projects.flat().filter(({ parties }) => parties.some((one) => one.id === id)).length,
      sides: dealSide.options
        .map((side) => analyseSide(dossier, side, absurd))
        .filter(({ side, named }) => named > 0 || (side === 'winner' && shortlistings.listed > 0))
        .sort((a, b) => b.named - a.named),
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

  /** With no level's limits. */
  async function named(name: string) {
    const found = await dossiers.byName(name);
    return found && of(await dossiers.load(found, everywhere, maxProjectsForOperator));
  }

  const seenBy = async (wanted: Wanted, viewer: Viewer) => of(await open(wanted, viewer));

  return { open, of, named, seenBy };
}

export type Profiles = ReturnType<typeof createProfiles>;
