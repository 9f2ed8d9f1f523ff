import { sql, type Expression } from 'kysely';

/** Whether a column holds this text anywhere, with `%` and `_` as plain characters. */
export function containing(column: Expression<string | null>, text: string) {
  const pattern = `%${text.toLowerCase().replace(/[!%_]/g, '!$&')}%`;
  return sql<boolean>`lower(${column}) like ${pattern} escape '!'`;
}
