import type { ImportField } from '@tw/contract-intake';
import { type Price, splitConsortium } from '@tw/notice-reader';
import type { Award, Candidate } from '@tw/vocabulary';
import type { Column } from '../columns/column-plan';
import { isRow } from '../files/entry';
import { parseLooseJson } from '../files/loose-json';
import { limits } from '../limits';
import { problem } from '../problems/import-problems';
import { cleanLine, isBlank } from './cell-values';
import { type RowFields, RowRejection, scalarText } from './row-fields';

/** A list as JSON holds it, as JSON inside a cell, or as text with one item a line or between semicolons. */
function itemsOf(value: unknown, separator: RegExp): unknown[] {
  if (Array.isArray(value)) return value;
  if (typeof value !== 'string') return [value];
  try {
    if (value.trimStart().startsWith('[')) return itemsOf(parseLooseJson(value), separator);
  } catch {
    // Text may begin with a bracket.
  }
  return value.split(separator);
}

export function listOf(value: unknown, separator: RegExp) {
  const items = itemsOf(value, separator);
  if (items.length > limits.listItems) throw new RowRejection(problem('listTooLong'));
  return items;
}

const never = /(?!)/;
const ordinal = /^第([一二三四五六七八九1-9])(?:名|中标候选人|成交候选人|候选人)\s*[:：]?/;

export function rankOf(text: string) {
  const written = ordinal.exec(text)?.[1] ?? text;
  const rank = Number(written) || (written ? '一二三四五六七八九'.indexOf(written) + 1 : 0);
  return Number.isInteger(rank) && rank > 0 ? rank : null;
}

function offerOf(item: unknown, column: Column, fields: RowFields): Candidate {
  const parts = isRow(item) ? item : { name: item };
  const part = (...keys: string[]) => {
    const key = keys.find((each) => !isBlank(parts[each]));
    return { key, text: cleanLine(scalarText(parts[key ?? '']) ?? '') };
  };
  const name = part('name', '名称', '单位名称', 'company').text;
  const { key, text } = part('priceYuan', 'price', 'amount', '报价', '投标报价', '金额');
  const price = text
    ? fields.price(column, text, key === 'priceYuan' ? '元' : undefined)
    : undefined;
  return {
    members: splitConsortium(name.replace(ordinal, '')),
    lot: part('lot', '标段').text || null,
    priceFen: price?.fen ?? null,
    rate: price?.rate ?? null,
    rank: rankOf(part('rank', '排名', '名次').text) ?? rankOf(ordinal.exec(name)?.[0] ?? ''),
  };
}

function offersOf(fields: RowFields, field: ImportField, separator: RegExp) {
  const found = fields.find(field);
  if (!found) return [];
  return listOf(found.value, separator)
    .map((item) => offerOf(item, found, fields))
    .filter(({ members }) => members.length > 0);
}

/** The order of a list is no rank: many notices list their candidates unranked. */
export function candidatesOf(fields: RowFields): Candidate[] {
  const lot = fields.line('lot') ?? null;
  const ranked = (['firstCandidate', 'secondCandidate', 'thirdCandidate'] as const).flatMap(
    (field, index) =>
      offersOf(fields, field, never).map((offer) => ({ ...offer, rank: index + 1 })),
  );
  const written = scalarText(fields.find('candidates')?.value) ?? '';
  const listed = offersOf(
    fields,
    'candidates',
    /[;；\n]|联合体/.test(written) ? /[;；\n]/ : /[、，,]/,
  );
  return (listed.length > 0 ? listed : ranked).map((offer) => ({
    ...offer,
    lot: offer.lot ?? lot,
  }));
}

/** The firm of a row that has its rank and its price in columns of their own. */
export function rankedOf(fields: RowFields, rank: number, price?: Price): Candidate[] {
  const offers = offersOf(fields, fields.find('candidates') ? 'candidates' : 'winners', never);
  const own = {
    rank,
    lot: fields.line('lot') ?? null,
    priceFen: price?.fen ?? null,
    rate: price?.rate ?? null,
  };
  return offers.map((offer) => ({ ...offer, ...own }));
}

/** Names that come with one amount are one award, shared. */
export function awardsOf(fields: RowFields, total: Price | undefined): Award[] {
  const offers = offersOf(fields, 'winners', never).map(({ rank, ...award }) => award);
  if (offers.length === 0 || offers.some(({ priceFen, rate, lot }) => priceFen ?? rate ?? lot))
    return offers;
  const members = [...new Set(offers.flatMap((offer) => offer.members))];
  return [
    {
      members,
      lot: fields.line('lot') ?? null,
      priceFen: total?.fen ?? null,
      rate: total?.rate ?? null,
    },
  ];
}
