import { distinct, workType, type Span, type WorkType } from '@tw/vocabulary';
import type { Haystack } from '../haystack/haystack';
import type { Table } from '../tables/table';
import { narrow, withoutSpaces } from '../values/characters';
import { lotNumber } from '../values/lot-names';
import { type LotMention, lotMentionsIn } from './lot-mentions';
import { type LotScope, lotScopesOf } from './lot-scopes';
import { rowScopesOf } from './row-scopes';

const describedWork =
  /^[:(]{0,2}(?:为|是)?(?:[^。;:,\d]{0,40}?(监理)(?:标段?|服务)?|(施工)标?段?)(?![^。;,)\s\d第一二三四五六七八九十])/;
const bothWorks = /施工标?段?[、,及与和/+]监理|监理标?段?[、,及与和/+]施工/;

/** The work of each numbered lot, where the notice says: 监理二标段, 第三标段：监理, 监理标段：第三标段. */
function worksOf({ text, spanOf }: Haystack, scopes: LotScope[]) {
  const works = new Map<string, WorkType>();
  for (const [at, { mention }] of scopes.entries()) {
    const { end } = spanOf(mention.from, mention.to);
    const [, supervised, built] = describedWork.exec(text.slice(end, end + 50).trimStart()) ?? [];
    const before = scopes[at - 1]?.mention;
    const led =
      before && !before.numbers.length && mention.from - before.to < 3 ? before.work : null;
    const said = supervised ? '监理' : built ? '施工' : null;
    const work = mention.work ?? said ?? led;
    for (const number of mention.numbers) if (work && !works.has(number)) works.set(number, work);
  }
  return works;
}

/** A site that posts one notice for each lot puts the lot last: …招标公告-第五标段, …招标公告-5. */
function titleMentions(title: string): LotMention[] {
  const heading = withoutSpaces(narrow(title.slice(0, 300)));
  const suffix = /(?:公告|公示)-(.{1,20})$/.exec(heading)?.[1] ?? '';
  const last = lotMentionsIn(/^\d{1,3}$/.test(suffix) ? `${suffix}标段` : suffix);
  if (last.length > 0) return last;
  if (bothWorks.test(heading)) return [];
  const named = lotMentionsIn(heading).filter(({ numbers, work }) => numbers.length > 0 || work);
  const work =
    /(监理|施工)\)?(?:\(.{1,6}\)|第?.次|项目|服务|的|公开|重新|-)*(?:招标|资格预审)/.exec(
      heading,
    )?.[1];
  if (named.length > 0 || !work) return named;
  return [{ numbers: [], work: work === '监理' ? '监理' : '施工', unit: '', from: 0, to: 0 }];
}

/**
 * Which lots each passage speaks of. A lot's key is its number (`3`, `A`), or its work (`监理`) where
 * the notice gives it no number.
 */
export function readLotMap(haystack: Haystack, title: string, tables: Table[] = []) {
  const rows = rowScopesOf(haystack, tables);
  const scopes = [...lotScopesOf(haystack), ...rows].sort((a, b) => a.start - b.start);
  const inTitle = titleMentions(title);
  const mentions = scopes.map(({ mention }) => mention);
  // A call for supervision alone speaks of the works' lots too, which it oversees.
  const isSupervision =
    /施工监理|监理(?:服务|项目)?(?:\(.{1,6}\))?(?:招标|资格预审)/.test(narrow(title)) &&
    !bothWorks.test(title) &&
    !haystack.dense.includes('总承包');
  const works = isSupervision ? new Map<string, WorkType>() : worksOf(haystack, scopes);
  const headings = scopes.filter(({ isHeading }) => isHeading).map(({ mention }) => mention);

  // Some notices number their works and their supervision apart: 施工1标段, 监理1标段.
  const isNumberedApart = mentions.some(
    ({ numbers, work }) => work === '监理' && numbers.some((n) => works.get(n) === '施工'),
  );
  const numberedKeys = ({ numbers, work }: LotMention) =>
    isNumberedApart && work === '监理' ? numbers.map((number) => `监理${number}`) : numbers;
  const numbered = distinct(headings.flatMap(numberedKeys));
  const workOf = (key: string): WorkType | null =>
    key.startsWith('监理')
      ? '监理'
      : (works.get(key) ?? workType.options.find((work) => work === key) ?? null);

  function keysOfWork(work: WorkType): string[] {
    const isBuilt = work === '施工' || work === 'EPC';
    const known = distinct([...numbered, ...inTitle.flatMap(numberedKeys)]);
    const keys = known.filter((key) => (workOf(key) ?? (isBuilt ? work : null)) === work);
    return keys.length > 0 ? keys : [work];
  }
  const keysOf = (mention: LotMention) =>
    mention.numbers.length > 0
      ? numberedKeys(mention)
      : mention.work
        ? keysOfWork(mention.work)
        : [];

  for (const { numbers, work } of inTitle)
    for (const number of numbers) if (work && !works.has(number)) works.set(number, work);
  const keyed = scopes.map((scope) => ({ ...scope, keys: keysOf(scope.mention) }));
  const listed = distinct(headings.flatMap(keysOf));
  // …监理招标公告 picks out lots only where the body has works too.
  const isDivided =
    inTitle.some(({ numbers }) => numbers.length === 0) &&
    haystack.dense.includes('监理') &&
    /监理(?:标|资质|综合|[甲乙丙]级)|[甲乙丙]级.{0,8}监理/.test(haystack.dense) &&
    /施工(?:总承包|标)|专业承包/.test(haystack.dense);
  const picking = inTitle.filter(({ numbers }) => numbers.length > 0 || isDivided);
  const titled = distinct(picking.flatMap(keysOf));
  const isOurs = (key: string) => titled.length === 0 || titled.includes(key);
  // A form that calls its only lot 标段1 means the lot of the title, whatever that one's number.
  const onlyLot =
    numbered.length === 1 && !listed.some((key) => titled.includes(key)) ? numbered[0] : null;
  const unit = [...inTitle, ...mentions].find(({ numbers }) => numbers.length > 0)?.unit ?? '标段';

  /** The keys of the lots that a passage speaks of; none where it speaks of them all. */
  function at({ start }: Span): string[] {
    const keys = keyed.findLast((scope) => scope.start <= start && start < scope.end)?.keys ?? [];
    return titled.length > 0 && keys.length === 1 && keys[0] === onlyLot ? titled : keys;
  }

  return {
    /** The lots that the title names. The notice is those lots alone. */
    titled,
    /** The title names its lot by number, or as 监理标段, rather than only saying what work it is. */
    isNamedInTitle: picking.some(({ unit: written }) => written !== ''),
    /** The lots that the body gives a heading, those of other notices included. */
    listed,
    at,
    isOurs,
    workOf,
    keysOf,
    keysOfWork,
    /** The key of a lot as a table's cell names it: 第一标段, 包A, 01. */
    keyOf(name: string) {
      const row = rows.find(({ cell }) => cell === name);
      const [mention] = row ? [row.mention] : lotMentionsIn(withoutSpaces(name));
      return (mention && keysOf(mention)[0]) ?? lotNumber(name);
    },
    nameOf(key: string) {
      if (/^\d+$/.test(key)) return unit === '包' ? `第${key}包` : `第${key}标段`;
      return /^(?:监理|勘察设计|施工|货物)?[\w-]{0,8}$/.test(key) ? `${key}${unit}` : key;
    },
    /** Sorts readings into those said of every lot and each lot's own. Other notices' lots are left out. */
    share<Reading extends Span>(readings: Reading[]) {
      const common: Reading[] = [];
      const byLot = new Map<string, Reading[]>();
      for (const reading of readings) {
        const keys = at(reading);
        if (keys.length === 0) common.push(reading);
        for (const key of keys.filter(isOurs)) byLot.set(key, [...(byLot.get(key) ?? []), reading]);
      }
      return { common, byLot };
    },
  };
}

export type LotMap = ReturnType<typeof readLotMap>;
