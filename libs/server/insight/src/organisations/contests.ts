import { fewestCases } from '@tw/contract-insight';
import { countedWinners, inRole, names, type Dossier, type DossierNotice } from './dossier';

/** A project's candidate lists of interest, and the notices that say who won it. */
export interface Contest {
  lists: DossierNotice[];
  results: DossierNotice[];
}

/** The candidates for the same lot as `id`, but for its partners in a consortium. */
export function rivalsIn(notice: DossierNotice, id: number) {
  const candidates = inRole(notice, 'candidate');
  const own = candidates.filter((party) => party.id === id);
  return candidates.filter(
    (other) =>
      other.id !== id && own.some(({ lot, offer }) => lot === other.lot && offer !== other.offer),
  );
}

const contests = ({ projects }: Dossier, isList: (notice: DossierNotice) => boolean): Contest[] =>
  projects
    .map((project) => ({
      lists: project.filter(isList),
      results: project.filter((notice) => countedWinners(notice).length > 0),
    }))
    .filter(({ lists }) => lists.length > 0);

export const shortlistsOf = (dossier: Dossier) =>
  contests(dossier, (notice) => names(notice, dossier.id, 'candidate'));

export const meetingsOf = (dossier: Dossier, otherId: number | undefined) =>
  contests(dossier, (notice) => rivalsIn(notice, dossier.id).some(({ id }) => id === otherId));

export const isDecided = ({ results }: Contest) => results.length > 0;

const wonBy = (some: Contest[], id: number) =>
  some.filter(({ results }) => results.flatMap(countedWinners).some((party) => party.id === id))
    .length;

export function shortlistingsOf(dossier: Dossier) {
  const listed = shortlistsOf(dossier);
  const decided = listed.filter(isDecided).length;
  const won = wonBy(listed, dossier.id);
  return {
    listed: listed.length,
    decided,
    won,
    rate: decided < fewestCases ? null : won / decided,
  };
}

export function headToHead(dossier: Dossier, myId: number) {
  const met = meetingsOf(dossier, myId);
  return {
    met: met.length,
    decided: met.filter(isDecided).length,
    myWins: wonBy(met, myId),
    theirWins: wonBy(met, dossier.id),
  };
}
