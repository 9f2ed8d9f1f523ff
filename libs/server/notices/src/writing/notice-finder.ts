import { distinct, grouped } from '@tw/vocabulary';
import { originalOf, type Foldable } from '../catalogue/folding';
import type { Draft } from '../catalogue/stored-notice';
import type { StoredRecord } from '../records/records.repository';
import type { Statement } from '../records/statement';
import type { Repositories } from '../storage/repositories';
import { reserveIds } from '../storage/statements';
import type { Incoming } from './incoming';
import type { Writer } from './writer';

/** A notice that holds nothing but the copies that were merged into it is kept for its own page. */
async function occupiedAmong({ records, decisions }: Repositories, noticeIds: number[]) {
  const stored = await records.byNotice(noticeIds);
  const rulings = await decisions.rulings([...stored.keys()]);
  const isCopy = ({ noticeId, identity }: StoredRecord) =>
    rulings.get(noticeId)?.some((ruling) => ruling.isCopy && ruling.identity === identity);
  return new Set([...stored].flatMap(([id, own]) => (own.every(isCopy) ? [] : id)));
}

/** Gives each new page a notice: the one that it reposts, else the one that it had, else a new one. */
export async function noticeFinder({ platform, repositories }: Writer, pages: Incoming[]) {
  const { notices, formerPages, marks } = repositories;
  const keys = distinct(
    pages.map(({ record, read }) => (read && record.site ? read.alone.columns.titleKey : null)),
  );
  const stored: (Foldable & { id: number; titleKey: string })[] = await notices.withKeys(
    'titleKey',
    keys,
  );
  const alike: Map<string, typeof stored> = grouped(
    stored.sort((a, b) => a.id - b.id),
    ({ titleKey }) => titleKey,
  );
  const former = await formerPages.byIdentity(distinct(pages.map(({ record }) => record.identity)));
  const formerIds = distinct([...former.values()].flat().map(({ noticeId }) => noticeId));
  const occupied = await occupiedAmong(repositories, formerIds);
  const firstId = await reserveIds(platform.tables(), 'notices', 0);
  let count = 0;
  const begun = new Set<number>();

  function find({ columns }: Draft, { site, identity }: Statement) {
    const page = Object.assign({ id: 0, sites: site ?? '' }, columns);
    const others = alike.get(page.titleKey) ?? [];
    const original = originalOf(page, others);
    if (original) {
      original.sites += ` ${page.sites}`;
      return original.id;
    }
    const own = former.get(identity)?.[0]?.noticeId;
    page.id = own === undefined || occupied.has(own) || begun.has(own) ? firstId + count++ : own;
    begun.add(page.id);
    alike.set(page.titleKey, [...others, page]);
    return page.id;
  }

  /** Once the records are saved. Returns the former notices whose pages have come back in others. */
  async function finish() {
    await reserveIds(platform.tables(), 'notices', count);
    const successors = await formerPages.successors(formerIds);
    for (const [id, successorId] of successors) await marks.copy([id], successorId);
    return [...successors.keys()];
  }

  return {
    find,
    finish,
    hasBegun: (noticeId: number) => begun.has(noticeId),
    isKnown: (noticeId: number) => noticeId < firstId,
  };
}
