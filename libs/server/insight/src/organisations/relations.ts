import type { RelationKind } from '@tw/contract-insight';
import { distinct, grouped } from '@tw/vocabulary';
import { rivalsIn } from './contests';
import { dealsOf } from './deals';
import { inRole, names, type Dossier, type DossierNotice, type Party } from './dossier';

function partnersIn({ parties }: DossierNotice, id: number) {
  const own = parties.filter((party) => party.id === id);
  return parties.filter((other) =>
    own.some(({ role, offer }) => role === other.role && offer === other.offer),
  );
}

/** Each time that a notice shows another organisation in a relation to this one. */
export function tiesOf(dossier: Dossier) {
  const { id } = dossier;
  const tie = (relation: RelationKind, notice: DossierNotice, others: Party[]) =>
    others.filter((other) => other.id !== id).map((other) => ({ relation, notice, other }));

  return [
    ...dealsOf(dossier, 'winner').flatMap((deal) => [
      ...tie('customer', deal.notice, deal.owner),
      ...tie('agent', deal.notice, deal.agent),
    ]),
    ...dealsOf(dossier, 'owner').flatMap((deal) => tie('supplier', deal.notice, deal.winner)),
    ...dossier.projects
      .flat()
      .flatMap((notice) => [
        ...tie('agent', notice, names(notice, id, 'owner') ? inRole(notice, 'agent') : []),
        ...tie('client', notice, names(notice, id, 'agent') ? inRole(notice, 'owner') : []),
        ...tie('rival', notice, rivalsIn(notice, id)),
        ...tie('partner', notice, partnersIn(notice, id)),
      ]),
  ];
}

/** The closest few of each relation, and how many there are in all. */
export function relationsOf(dossier: Dossier, each: number) {
  const all = [
    ...grouped(tiesOf(dossier), ({ relation, other }) => `${relation} ${other.id}`).values(),
  ]
    .map((ties) => ({
      id: ties[0].other.id,
      relation: ties[0].relation,
      projects: distinct(ties.map(({ notice }) => notice.projectId)).length,
      notices: distinct(ties.map(({ notice }) => notice.id)).length,
    }))
    .sort((a, b) => b.projects - a.projects || a.id - b.id);
  const kinds = [...grouped(all, ({ relation }) => relation).values()];
  return { total: all.length, items: kinds.flatMap((some) => some.slice(0, each)) };
}
