import { pageOf, type Tables } from '@tw/server-platform';
import type { SelectQueryBuilder } from 'kysely';

export interface Paging {
  page: number;
  size: number;
}

export const paged = <Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  { page, size }: Paging,
) => pageOf(query, { offset: (page - 1) * size, limit: size });
