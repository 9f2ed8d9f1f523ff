import type { Span } from '@tw/vocabulary';
import type { Haystack } from '../haystack/haystack';
import type { Table } from '../tables/table';
import { afterLast } from '../values/characters';
import { lotNumber } from '../values/lot-names';
import { lotMentionsIn } from './lot-mentions';
import type { LotScope } from './lot-scopes';

const bareNumber = /^(?:\d{1,3}|[一二三四五六七八九十]{1,3}|[A-Z]{1,5}-?\d{0,2})$/;
const siteCode = /^.{0,24}\d{3}.{0,24}\d$/;
const supervision = /监理[^。;]{0,8}(?:资质|[甲乙丙]级)|[甲乙丙]级[^。;]{0,8}监理|^\S*\s监理\s/;
const firstCondition = /(?<![\d.])\(?1[、.)](?!\d)/;
/** A row that states conditions for bidders is longer than this. */
const longestPlainRow = 110;

/** A site's own code for a lot means nothing to a reader, so its place in the table stands for it. */
function numbersOf(cell: string, place: number): string[] {
  const named = lotMentionsIn(`${cell.slice(0, 60)}:`)[0]?.numbers ?? [];
  if (named.length > 0) return named;
  return bareNumber.test(cell) ? [lotNumber(cell)] : siteCode.test(cell) ? [String(place + 1)] : [];
}

function scopesIn({ text, denseIndex }: Haystack, { columns, rows, end: tableEnd }: Table) {
  const lotAt = columns.findIndex(({ type }) => type === 'lot');
  const unit = /^(?:采购|分)?包/.test(columns[lotAt]?.words ?? '') ? '包' : '标段';
  const cells = [...new Set(rows.flatMap((row) => row[lotAt] ?? []))].filter(({ words }) => words);
  const scopes = cells.flatMap((cell, place): (LotScope & { cell: string }) | [] => {
    const span: Span = { start: cell.start, end: cells[place + 1]?.start ?? tableEnd };
    const numbers = numbersOf(cell.words, place);
    const words = text.slice(span.start, Math.min(span.end, span.start + 1000));
    const work = supervision.test(words) && !words.includes('承包') ? '监理' : null;
    const [from, to] = [denseIndex(cell.start), denseIndex(cell.end)];
    const mention = { numbers, work, unit, from, to } as const;
    return numbers.length > 0 ? { ...span, mention, isHeading: true, cell: cell.words } : [];
  });
  if (scopes.length < 2) return [];
  if (!columns.some(({ words }) => words.includes('资格'))) return scopes;

  // One cell of conditions often spans the rows below, which a page saved as text shows as short.
  return scopes.flatMap((scope, place) => {
    const opens = text.slice(scope.start, scope.end).search(firstCondition);
    const below = scopes.slice(place + 1);
    const count = below.findIndex(({ start, end }) => end - start > longestPlainRow);
    const covered = below.slice(0, count < 0 ? undefined : count);
    if (opens < 0 || scope.end - scope.start <= longestPlainRow || covered.length === 0)
      return scope;
    const numbers = [scope, ...covered].flatMap(({ mention }) =>
      mention.work ? [] : mention.numbers,
    );
    const end = scope.start + afterLast(text.slice(scope.start, scope.end).trimEnd(), '\n\t');
    const mention = { ...scope.mention, numbers };
    return [scope, { ...scope, start: scope.start + opens, end, mention, isHeading: false }];
  });
}

/** The rows of tables that list lots, each with the words of its lot's cell. */
export const rowScopesOf = (haystack: Haystack, tables: Table[]) =>
  tables.slice(0, 20).flatMap((table) => scopesIn(haystack, table));
