import type { Migration } from '@tw/server-platform';
import type { Right } from '@tw/vocabulary';
import type { Generated, Kysely } from 'kysely';

interface Tables {
  menus: {
    id: Generated<number>;
    brand: string;
    parentId: number | null;
    position: number;
    title: string;
    path: string | null;
    hopUrl: string | null;
    icon: string | null;
    neededRight: Right | null;
    isNew: number;
    hidden: number;
  };
}

export type Db = Kysely<Tables>;

interface NewPage {
  path: string;
  title: string;
  right: Right | null;
  /** The page goes before the first of these that a menu has. */
  before: string[];
}

/**
 * A migration that gives stored menus a new page. It follows its fellow into whatever group the
 * operator has moved that, and is hidden if that is. A menu with none of its fellows stays as it is.
 */
const addingPage =
  ({ path, title, right, before }: NewPage): Migration['up'] =>
  async (tools) => {
    const db = tools.db as unknown as Db;
    const entries = await db.selectFrom('menus').selectAll().execute();
    for (const brand of new Set(entries.map((entry) => entry.brand))) {
      const at = (wanted: string) =>
        entries.find((one) => one.brand === brand && one.path === wanted);
      const fellow = before.map(at).find(Boolean);
      if (!fellow || at(path)) continue;
      const { parentId, position, hidden } = fellow;
      await db
        .updateTable('menus')
        .set((eb) => ({ position: eb('position', '+', 1) }))
        .where('position', '>=', position)
        .execute();
      for (const entry of entries) if (entry.position >= position) entry.position++;
      await db
        .insertInto('menus')
        .values({ brand, parentId, position, title, path, neededRight: right, isNew: 0, hidden })
        .execute();
    }
  };

export const menusMigrations: Migration[] = [
  {
    // Released as one step, whose other parts are in `dictionaries` and `tracking`.
    name: 'portal/1-tables',
    async up({ tableWithId }) {
      await tableWithId('menus')
        .addColumn('brand', 'text', (column) => column.notNull())
        .addColumn('parentId', 'bigint', (column) =>
          column.references('menus.id').onDelete('cascade'),
        )
        .addColumn('position', 'integer', (column) => column.notNull())
        .addColumn('title', 'text', (column) => column.notNull())
        .addColumn('path', 'text')
        .addColumn('hopUrl', 'text')
        .addColumn('icon', 'text')
        .addColumn('neededRight', 'text')
        .addColumn('isNew', 'integer', (column) => column.notNull())
        .addColumn('hidden', 'integer', (column) => column.notNull())
        .addUniqueConstraint('menus_brand_path', ['brand', 'path'])
        .execute();
    },
  },
  {
    name: 'menus/2-triage',
    up: addingPage({
      path: '/bidDesk/triage',
      title: '待筛',
      right: 'bidDesk',
      before: ['/bidDesk/pipeline', '/bidDesk/deposits', '/bidDesk/qualifications'],
    }),
  },
];
