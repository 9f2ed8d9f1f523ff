import type { OrganisationRef, PartyRole } from '@tw/contract';

export interface Party extends OrganisationRef {
  role: PartyRole;
  /** Parties of one notice with the same role and offer are a consortium. */
  offer: number;
  lot: string | null;
  countedWin: number;
  countedFen: number | null;
}

export interface DossierNotice {
  id: number;
  projectId: number;
  publishedAt: number | null;
  province: string | null;
  city: string | null;
  industry: string | null;
  countedAwardFen: number | null;
  parties: Party[];
}

/** An organisation with all the notices of the projects that name it, each project latest first. */
export interface Dossier extends OrganisationRef {
  projects: DossierNotice[][];
  truncated: boolean;
}

export const inRole = ({ parties }: DossierNotice, role: PartyRole) =>
  parties.filter((party) => party.role === role);

export const names = (notice: DossierNotice, id: number, role: PartyRole) =>
  inRole(notice, role).some((party) => party.id === id);

export const countedWinners = (notice: DossierNotice) =>
  inRole(notice, 'winner').filter(({ countedWin }) => countedWin === 1);

export const regionOf = ({ province, city }: Pick<DossierNotice, 'province' | 'city'>) =>
  province && city && city !== province ? `${province}/${city}` : province;
