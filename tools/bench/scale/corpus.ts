import { readNotice } from '@tw/notice-reader';
import { inventNotices } from '@tw/server-demo';
import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { dayMs, shanghaiDay, shanghaiMinute, startOfShanghaiDay } from '@tw/vocabulary';

interface Row {
  title: string;
  url: string;
  publishedAt: string;
  text?: string;
  html?: string;
}

const corpusDays = 3 * 365;

const syllables = [...'岚汀砚禾澜樾珩芷骁朔翎沐晟栩琮祺蔚焱璟昀淞峪棠麓'];
const writtenDay = /(20\d\d)(\s?[年/-]\s?)(\d\d?)(\s?[月/-]\s?)(\d\d?)(?!\d)/g;
const firmName = /([\u4e00-\u9fff]{6})(有限(?:责任)?公司)/g;
// A firm stands for this many in the corpus, so that a few are named very often and most seldom.
const namesakes = [1, 4, 16, 16, 32, 32, 64, 64];

function inventedName(serial: number): string {
  const last = syllables[serial % syllables.length] ?? '';
  const rest = Math.floor(serial / syllables.length);
  return rest > 0 ? inventedName(rest) + last : last;
}

const dayOf = ({ publishedAt }: Row) => startOfShanghaiDay(publishedAt.slice(0, 10));

function readRows(files: string[], now: number): Row[] {
  if (files.length === 0) return [...inventNotices(now)];
  const rows = files
    .flatMap((file) => readFileSync(file, 'utf8').split('\n').filter(Boolean))
    .map((line) => JSON.parse(line) as Row)
    .filter(({ title, url, publishedAt }) => title && url && /^\d{4}-\d\d-\d\d/.test(publishedAt));
  if (rows.length === 0) throw new Error('The files hold no {title, url, publishedAt} lines.');
  return rows;
}

const withDaysMoved = (body: string, byMs: number) =>
  body.replace(writtenDay, (_, year, afterYear, month, afterMonth, day) => {
    const moved = new Date(Date.UTC(year, month - 1, day) + byMs).toISOString();
    return moved.slice(0, 4) + afterYear + moved.slice(5, 7) + afterMonth + moved.slice(8, 10);
  });

const withOtherFirms = (text: string, copy: number) =>
  text.replace(firmName, (_, name: string, form: string) => {
    const choices = namesakes[crc32(name) % namesakes.length] ?? 1;
    return name + inventedName(crc32(`${copy}${name}`) % choices) + form;
  });

const numberPatterns = new WeakMap<Row, RegExp | null>();

/** Finds a row's project number, which its body may break up or write in other brackets. */
function numberPatternOf(row: Row) {
  const { projectNo } = readNotice({ ...row, publishedAt: dayOf(row) }).facts;
  const signs = projectNo?.match(/[A-Za-z\d\u4e00-\u9fff]/g);
  return signs ? new RegExp(signs.join('[^A-Za-z\\d\\u4e00-\\u9fff]{0,3}'), 'g') : null;
}

/** Copies that kept a number would all join one project. */
function withOwnNumber(text: string, row: Row, copy: number) {
  if (!numberPatterns.has(row)) numberPatterns.set(row, numberPatternOf(row));
  const pattern = numberPatterns.get(row);
  const digits = String(copy).padStart(2, '0');
  return pattern ? text.replace(pattern, (number) => number.replace(/\d+/, `$&${digits}`)) : text;
}

/** All notices of one copy change alike, so those of one project still belong together. */
function recast(row: Row, copy: number, publishedAt: number): Row {
  const movedMs = startOfShanghaiDay(shanghaiDay(publishedAt)) - dayOf(row);
  const rewrite = (body?: string) =>
    body && withOtherFirms(withDaysMoved(withOwnNumber(body, row, copy), movedMs), copy);
  const district = `${inventedName(copy + syllables.length)}片`;
  return {
    title: withOtherFirms(withOwnNumber(row.title, row, copy), copy).replace(
      /^(?:.*关于|\[.*?\])?/,
      `$&${district}`,
    ),
    url: `${row.url}${row.url.includes('?') ? '&' : '?'}copy=${copy}`,
    publishedAt: shanghaiMinute(publishedAt),
    text: rewrite(row.text),
    html: rewrite(row.html),
  };
}

/** The same notices for the same arguments: `size` of them, evenly over three years, and more after those. */
export function createCorpus(files: string[], size: number, endsAt: number) {
  const rows = readRows(files, endsAt).sort((a, b) => a.publishedAt.localeCompare(b.publishedAt));
  const publishedAt = (serial: number) =>
    Math.round(endsAt - corpusDays * dayMs * Math.max(0, 1 - serial / size));

  return {
    write(path: string, from: number, count: number) {
      const file = openSync(path, 'w');
      for (let serial = from; serial < from + count; serial++) {
        const row = rows[serial % rows.length];
        const copy = Math.floor(serial / rows.length);
        if (row) writeSync(file, `${JSON.stringify(recast(row, copy, publishedAt(serial)))}\n`);
      }
      closeSync(file);
    },
  };
}
