import { createHash } from 'node:crypto';
import type { NoticeRecord } from '@tw/server-notices';
import { distinct, grouped, sum, type Award, type Candidate } from '@tw/vocabulary';
import { limits } from '../limits';

interface Offers {
  awards: Award[];
  candidates: Candidate[];
  /** The budget beside each lot, or else beside each winner. */
  budgets: [string, number][];
}

/** Rows further apart than this many notices may not add up, so that memory stays flat. */
const keptNotices = 25_000;

/** A page that comes again with another body is a correction, and no further row of its table. */
function noticeKey({ url, title, publishedAt, html, text, columns }: NoticeRecord) {
  const page = url?.replace(/^https?:\/\/(www\.)?/, '') ?? [
    title,
    publishedAt,
    columns?.projectNo,
    columns?.buyer,
  ];
  return createHash('sha1')
    .update(JSON.stringify([page, html ?? text]))
    .digest('base64');
}

/** Each offer once. A firm that is also named with a price is not listed again without one. */
function united<Offer extends Award>(offers: Offer[]) {
  const alike = grouped(offers, ({ members, lot }) => `${lot} ${members.join()}`);
  return [...alike.values()].flatMap((own) => {
    const priced = own.filter(({ priceFen, rate }) => priceFen ?? rate);
    return priced.length > 0
      ? [...new Map(priced.map((one) => [one.priceFen, one])).values()]
      : own.slice(-1);
  });
}

function budgetOf({ columns = {} }: NoticeRecord): Offers['budgets'] {
  const [offer] = columns.awards ?? columns.candidates ?? [];
  const part = offer?.lot ?? columns.awards?.[0]?.members.join();
  return part && columns.budgetFen ? [[part, columns.budgetFen]] : [];
}

/** The store adds up lots by itself, also over several imports. */
const isOneToLot = (offers: Award[]) =>
  offers.every(({ lot }) => lot !== null) &&
  distinct(offers.map(({ lot }) => lot)).length === offers.length;

/**
 * Within one import, a table may give each winner or candidate of a notice a row. Every such row is
 * made to name them all, so that the list of a later import replaces theirs.
 */
export function createOfferJoiner() {
  let seen = new Map<string, Offers>();

  function joined(key: string, rows: NoticeRecord[]) {
    const earlier = seen.get(key);
    const all = [earlier, ...rows.map(({ columns }) => columns)];
    const offers = {
      awards: united(all.flatMap((one) => one?.awards ?? [])).slice(0, limits.listItems),
      candidates: united(all.flatMap((one) => one?.candidates ?? [])).slice(0, limits.listItems),
      budgets: [...new Map([...(earlier?.budgets ?? []), ...rows.flatMap(budgetOf)])].slice(
        0,
        limits.listItems,
      ),
    };
    if (seen.set(key, offers).size > 2 * keptNotices) seen = new Map([...seen].slice(keptNotices));
    return all.filter(Boolean).length > 1 ? offers : null;
  }

  return function join(records: NoticeRecord[]) {
    const withOffers = records.filter(({ columns }) => columns?.awards ?? columns?.candidates);
    const changed = new Map<NoticeRecord, NoticeRecord>();
    for (const [key, rows] of grouped(withOffers, noticeKey)) {
      const all = joined(key, rows);
      if (!all) continue;
      const { budgets, ...offers } = all;
      // Budgets that differ are the parts', and one that every row repeats is the whole's.
      const parts = budgets.map(([, fen]) => fen);
      const budget = distinct(parts).length > 1 && { budgetFen: sum(parts) };
      const byLot = isOneToLot(offers.awards) && isOneToLot(offers.candidates);
      // The store judges whether a repeated amount counts again.
      const total = sum(distinct(offers.awards.map(({ priceFen }) => priceFen ?? 0)));
      for (const row of rows) {
        const awardFen = offers.awards.length > 1 ? total || undefined : row.columns?.awardFen;
        changed.set(row, {
          ...row,
          columns: { ...row.columns, ...budget, ...(!byLot && { ...offers, awardFen }) },
        });
      }
    }
    return records.map((record) => changed.get(record) ?? record);
  };
}
