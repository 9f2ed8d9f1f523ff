import { noticeAmountLabels, noticePath, type NoticeSummary } from '@tw/contract';
import { distinct, formatMoney, grouped, nameFirms, noticeKinds } from '@tw/vocabulary';
import { entryKeyOf, tellsOfChanges } from '../push/push-keys';
import { fitLineOf } from './fit-line';
import { termLinesOf } from './term-lines';

/** A presented notice, and why it is pushed. */
export interface PushedNotice {
  notice: NoticeSummary;
  /** The subscriptions that it matched, or that its project is followed. */
  sources: string[];
  reasons: string[];
  /** The page that lists it with its like; null for a followed project. */
  listPath: string | null;
  /** The lots of its entry that went out before. */
  earlier?: NoticeSummary[];
}

export interface DigestEntry {
  title: string;
  /** A route of the workbench. */
  path: string;
  listPath: string | null;
  facts: string;
  why: string;
  noticeIds: number[];
  /** Names the entry across messages, so that the inbox shows it once. */
  thread?: string;
}

/** What every channel sends, each in its own form. */
export interface Digest {
  title: string;
  entries: DigestEntry[];
}

function factsOf(notice: NoticeSummary, all: NoticeSummary[]) {
  const lots = all.length;
  const { collection, kind, stage, province, city, buyer, amountFen, amountKind } = notice;
  return [
    fitLineOf(all),
    collection === 'notice' ? noticeKinds[kind].label : stage,
    notice.memberPublished && '会员发布',
    distinct([province, city]).join(''),
    buyer,
    // One lot's amount and winners would be taken for the whole project's.
    lots === 1 &&
      amountFen !== null &&
      `${noticeAmountLabels[amountKind]} ${formatMoney(amountFen)}`,
    lots === 1 && notice.winners.length > 0 && `中标人 ${nameFirms(notice.winners, 3)}`,
    ...termLinesOf(notice, all),
  ]
    .filter(Boolean)
    .join(' · ');
}

function titleOf(notice: NoticeSummary, lots: number, earlier: number) {
  const isRevised = notice.kind !== 'amendment' && tellsOfChanges(notice);
  const title = isRevised ? `【原公告已修改】${notice.title}` : notice.title;
  if (earlier > 0) return `${title}（同一项目共 ${lots + earlier} 条，新增 ${lots} 条）`;
  return lots > 1 ? `${title}（同一项目共 ${lots} 条）` : title;
}

function entryOf(lots: [PushedNotice, ...PushedNotice[]]): DigestEntry {
  const [{ notice, listPath, earlier = [] }] = lots;
  const sources = distinct(lots.flatMap((lot) => lot.sources)).join('、');
  const reasons = distinct(lots.flatMap((lot) => lot.reasons)).join('，');
  return {
    title: titleOf(notice, lots.length, earlier.length),
    path: noticePath(notice),
    listPath,
    facts: factsOf(notice, [...lots.map((lot) => lot.notice), ...earlier]),
    why: reasons ? `${sources}：${reasons}` : sources,
    noticeIds: lots.map((lot) => lot.notice.id),
    thread: tellsOfChanges(notice) ? undefined : `lots ${entryKeyOf(notice)}`,
  };
}

/** A project's notices of one kind and day are one entry. */
export const entriesOf = (pushed: readonly PushedNotice[]): DigestEntry[] =>
  [...grouped(pushed, ({ notice }) => entryKeyOf(notice)).values()].map(entryOf);

export const noticesIn = (entries: readonly DigestEntry[]) => entries.flatMap((e) => e.noticeIds);

export function digestOf(entries: DigestEntry[]): Digest {
  const first = entries[0]?.title ?? '';
  if (entries.length === 1) return { title: first, entries };
  const characters = [...first];
  const lead = characters.length > 30 ? `${characters.slice(0, 30).join('')}…` : first;
  const notices = noticesIn(entries).length;
  const count = notices > 0 ? `${notices} 条新公告` : `${entries.length} 条提醒`;
  return { title: `${count}：${lead} 等`, entries };
}
