import type { Migration } from '@tw/server-platform';
import { grouped, joinDemands, type Qualification } from '@tw/vocabulary';
import type { Kysely } from 'kysely';

interface FormerCourse {
  call: { id: number };
  deadlines: object;
  budgetFen: number | null;
  depositFen: number | null;
}

interface FormerFacts {
  requirements?: { qualifications?: Qualification[] };
}

const unknown = (...names: string[]) => Object.fromEntries(names.map((name) => [name, null]));

/** The demands that the member has been shown so far, so that a new verdict can be told from the old. */
function requirementsOf({ requirements }: FormerFacts) {
  const qualifications = requirements?.qualifications ?? [];
  const groups = [...grouped(qualifications, ({ group }) => group).values()].map((group) =>
    joinDemands(
      'any',
      group.map(({ name, grade }) => ({ type: 'qualification', name, subtype: null, grade })),
    ),
  );
  return {
    ...unknown('consortiumAllowed', 'manager', 'track', 'projectManager', 'technicalLead'),
    ...unknown('safetyLicence', 'pastWork', 'credit', 'localRegistration'),
    ...requirements,
    qualifications,
    demand: joinDemands('all', groups),
    waived: [],
  };
}

/** A card's one set of terms becomes its one lot, until its notices are read again. */
function byLot({ deadlines, depositFen, ...course }: FormerCourse, facts: FormerFacts) {
  const lot = {
    ...unknown('name', 'workType', 'periodDays', 'scope', 'suspended'),
    budgetFen: course.budgetFen,
    depositFen,
    deadlines: { ...unknown('siteVisit', 'deposit'), ...deadlines },
    requirements: requirementsOf(facts),
    doubts: [],
  };
  return { ...course, lots: [lot] };
}

interface TablesThen {
  bidCards: { id: number; course: string; entered: string };
  bidJournal: { cardId: number; kind: string; text: string };
  noticeFacts: { noticeId: number; facts: string };
}

export const cardsByLot: Migration = {
  name: 'bid-desk/002-cards-by-lot',
  async up({ schema, db: untyped }) {
    const db = untyped as Kysely<TablesThen>;
    await schema
      .alterTable('bidCards')
      .addColumn('entered', 'text', (c) => c.notNull().defaultTo('{"terms":[],"dates":[]}'))
      .execute();

    const choosers = db
      .selectFrom('bidJournal')
      .select('cardId')
      .where('kind', '=', 'action')
      .where('text', 'like', '适用法规改为%');
    await db
      .updateTable('bidCards')
      .set({ entered: '{"terms":[],"dates":[],"regime":true}' })
      .where('id', 'in', choosers)
      .execute();

    for (const card of await db.selectFrom('bidCards').select(['id', 'course']).execute()) {
      const former = JSON.parse(card.course) as FormerCourse;
      const call = await db
        .selectFrom('noticeFacts')
        .select('facts')
        .where('noticeId', '=', former.call.id)
        .executeTakeFirst();
      const course = JSON.stringify(byLot(former, JSON.parse(call?.facts ?? '{}') as FormerFacts));
      await db.updateTable('bidCards').set({ course }).where('id', '=', card.id).execute();
    }
  },
};
