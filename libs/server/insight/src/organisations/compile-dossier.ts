import type { OrganisationRef } from '@tw/contract-insight';
import { grouped, partyRole } from '@tw/vocabulary';
import type { Census } from '../blocks/census';
import { blockOf } from '../blocks/block';
import { orNull } from '../blocks/figures';
import { within, type Reach } from '../reach';
import { latestFirst, type Dossier, type DossierNotice, type Party } from './dossier';

function noticesNaming({ blocks }: Census, id: number) {
  const found: number[] = [];
  for (const { parties } of blocks) {
    const { organisationId: named, noticeId } = parties;
    for (let at = named.indexOf(id); at >= 0; at = named.indexOf(id, at + 1))
      found.push(noticeId[at] ?? 0);
  }
  return found;
}

/** The projects of some notices, by the latest of them. */
function projectsOf({ columns }: Census, noticeIds: number[]) {
  const latest = new Map<number, number>();
  for (const id of noticeIds) {
    const project = columns.projectId[id] ?? 0;
    latest.set(project, Math.max(latest.get(project) ?? 0, columns.publishedAt[id] || 0));
  }
  return [...latest].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([project]) => project);
}

function noticesOf({ columns: { projectId } }: Census, projects: number[]) {
  const isWanted = new Uint8Array(projectId.length);
  for (const project of projects) isWanted[project] = 1;
  const found: number[] = [];
  for (let id = 0; id < projectId.length; id++) if (isWanted[projectId[id] ?? 0]) found.push(id);
  return found;
}

function partiesOf({ parties, wins }: Census['blocks'][number], noticeId: number) {
  const found: Party[] = [];
  for (let at = parties.noticeId.indexOf(noticeId); parties.noticeId[at] === noticeId; at++) {
    const role = partyRole.options[parties.role[at] ?? 0] ?? 'owner';
    const win = role === 'winner' ? wins.party.indexOf(at) : -1;
    found.push({
      id: parties.organisationId[at] ?? 0,
      role,
      offer: parties.offer[at] ?? 0,
      lot: parties.lot[at] ?? 0,
      countedWin: win >= 0,
      countedFen: win >= 0 ? orNull(wins.fen[win]) : null,
    });
  }
  return found;
}

function noticeAt({ columns, labels, blocks }: Census, id: number): DossierNotice {
  const labelIn = (column: Int32Array) => labels.all[column[id] ?? 0] ?? null;
  const [province, city] = [labelIn(columns.province), labelIn(columns.city)];
  const block = blocks[blockOf(id)];
  return {
    id,
    projectId: columns.projectId[id] ?? 0,
    publishedAt: orNull(columns.publishedAt[id]),
    region: city === null || city === `${province}/${province}` ? province : city,
    industry: labelIn(columns.industry),
    countedAwardFen: orNull(columns.awardFen[id]),
    parties: block ? partiesOf(block, id) : [],
  };
}

export function compileDossier(
  census: Census,
  organisation: OrganisationRef,
  reach: Reach,
  maxProjects: number,
): Dossier {
  const counts = within(census, reach);
  const projects = projectsOf(census, noticesNaming(census, organisation.id).filter(counts));
  const notices = noticesOf(census, projects.slice(0, maxProjects))
    .filter(counts)
    .map((id) => noticeAt(census, id))
    .sort(latestFirst);
  return {
    ...organisation,
    projects: [...grouped(notices, ({ projectId }) => projectId).values()],
    truncated: projects.length > maxProjects,
  };
}
