import type { OrganisationRef } from '@tw/contract-insight';
import type { PartyRole } from '@tw/vocabulary';

export interface Party {
  /** That of its organisation. */
  id: number;
  role: PartyRole;
  /** Parties of one notice with the same role and offer are a consortium. */
  offer: number;
  /** Equal for the same lot of one notice. */
  lot: number;
  countedWin: boolean;
  countedFen: number | null;
}

export interface DossierNotice {
  id: number;
  projectId: number;
  publishedAt: number | null;
  /** A city as in a query, or else a province. */
  region: string | null;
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

export const names = ({ parties }: DossierNotice, id: number, role: PartyRole) =>
  parties.some((party) => party.id === id && party.role === role);

export const countedWinners = ({ parties }: DossierNotice) =>
  parties.filter(({ countedWin }) => countedWin);

export const latestFirst = (a: DossierNotice, b: DossierNotice) =>
  (b.publishedAt ?? 0) - (a.publishedAt ?? 0) || b.id - a.id;
