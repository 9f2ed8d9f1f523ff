// Usage: yichang-awards.ts PAGES.jsonl AWARDS.csv
// Compares the winner and amount read from each award page with the table's row for its address.
import { type NoticeSource, readNotice } from '@tw/notice-reader';
import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { readJsonLines } from '../json-lines';

const leastAgreement = 0.98;

const [pagesFile, awardsFile] = process.argv.slice(2);
if (!pagesFile || !awardsFile) throw new Error('Name the file of pages and the file of awards.');

type Row = Record<'原文链接' | '中标人' | '中标价(元)', string>;
const rows = parse<Row>(readFileSync(awardsFile), { bom: true, columns: true });
const rowsByUrl = new Map(rows.map((row) => [row.原文链接, row]));

// The table's cells are taken apart here, not by the reader, so that a fault cannot agree with itself.
const asSet = (names: string[]) =>
  names
    .map((name) => name.replace(/\s/g, ''))
    .sort()
    .join('、');
const membersOf = (cell: string) => cell.replace(/联合体$/, '').split('、');

const tallies = { winner: { given: 0, agreed: 0 }, amount: { given: 0, agreed: 0 } };

function compare(field: keyof typeof tallies, url: string, read: unknown, given: unknown) {
  if (!given) return;
  tallies[field].given++;
  if (read === given) tallies[field].agreed++;
  else console.log(`${field}: read ${read}, the table gives ${given}: ${url}`);
}

for (const { title, url, html } of readJsonLines<NoticeSource & { url: string }>(pagesFile)) {
  const row = rowsByUrl.get(url);
  if (!row) continue;
  const { awards, awardFen } = readNotice({ title, url, html }).facts;
  compare(
    'winner',
    url,
    asSet(awards.flatMap(({ members }) => members)),
    asSet(membersOf(row.中标人)),
  );
  compare('amount', url, awardFen, Math.round(Number(row['中标价(元)']) * 100));
}

for (const [field, { given, agreed }] of Object.entries(tallies)) {
  console.log(`${field}: ${agreed} of ${given} agree (${((agreed / given) * 100).toFixed(1)}%)`);
  if (!given || agreed / given < leastAgreement) process.exitCode = 1;
}
