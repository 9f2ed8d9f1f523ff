import { exportFields } from '@tw/contract';
import {
  listExportTemplates,
  removeExportTemplate,
  saveExportTemplate,
} from '@tw/contract-exports';
import { Refusal, route, type Platform } from '@tw/server-platform';
import type { Tables } from '../exports.migrations';

const mostTemplates = 50;

export function createTemplates(platform: Platform) {
  const db = platform.tables<Tables>();
  const removeOf = (userId: number) =>
    db.deleteFrom('exportTemplates').where('userId', '=', userId);

  async function of(userId: number) {
    const rows = await db
      .selectFrom('exportTemplates')
      .select(['id', 'name', 'fields'])
      .where('userId', '=', userId)
      .orderBy('id')
      .execute();
    return rows.map((row) => ({ ...row, fields: exportFields.parse(JSON.parse(row.fields)) }));
  }

  const routes = [
    route(listExportTemplates, ({ viewer }) => of(viewer.userId)),

    route(
      saveExportTemplate,
      ({ viewer: { userId }, input: { id, name, fields } }) =>
        platform.exclusively(`export-templates:${userId}`, async () => {
          const own = await of(userId);
          if (own.some((other) => other.name === name && other.id !== id))
            throw new Refusal('conflict', '已有同名模板，请换一个名称');
          const content = { name, fields: JSON.stringify(fields) };

          if (id === undefined) {
            if (own.length >= mostTemplates)
              throw new Refusal('conflict', `最多保存 ${mostTemplates} 个模板，请先删除不用的`);
            return db
              .insertInto('exportTemplates')
              .values({ ...content, userId })
              .returning('id')
              .executeTakeFirstOrThrow();
          }
          if (!own.some((template) => template.id === id))
            throw new Refusal('notFound', '模板不存在或已删除');
          await db.updateTable('exportTemplates').set(content).where('id', '=', id).execute();
          return { id };
        }),
      async ({ viewer, input }) => (await of(viewer.userId)).find(({ id }) => id === input.id),
    ),

    route(removeExportTemplate, ({ viewer, input }) =>
      removeOf(viewer.userId).where('id', '=', input.id).execute(),
    ),
  ];

  return { routes, of, erase: (userId: number) => removeOf(userId).execute() };
}
