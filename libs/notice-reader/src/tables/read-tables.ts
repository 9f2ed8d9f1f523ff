import type { Span } from '@tw/vocabulary';
import type { Haystack } from '../haystack/haystack';
import { flatTables } from './flat-tables';
import { markedTables } from './marked-tables';
import type { Table } from './table';

const mostTables = 200;

/** The tables of offers and sums, from the markup where the body had any, and else from its text. */
export const readTables = ({ body, text }: Haystack): Table[] =>
  (body.tables.length ? markedTables(body.tables, text) : flatTables(text)).slice(0, mostTables);

/** A heading is no label of what follows it: after 中标金额 comes the first row's number. */
export const isInHeadings = (tables: Table[], { end }: Span) =>
  tables.some((table) => end > table.start && end <= (table.columns.at(-1)?.end ?? 0));
