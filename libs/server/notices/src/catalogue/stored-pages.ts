import { distinct } from '@tw/vocabulary';
import { callsForBids } from '../projects/member';
import { closingOf } from '../projects/placement';
import { sourceOf } from '../records/source';
import { cleanRecord } from '../records/statement';
import type { Repositories } from '../storage/repositories';

/** What is stored of the page at each address. One that was never stored, or was taken out, is absent. */
export async function storedPages({ records, notices }: Repositories, urls: string[]) {
  const identities = urls.map((url) => cleanRecord({ title: '', url }).identity);
  const stored = await records.byIdentity(distinct(identities));
  const sources = new Map([...stored].map(([identity, own]) => [identity, sourceOf(own)]));
  const leads = [...sources.values()].map(({ lead }) => lead);
  const texts = await records.texts(leads.map(({ id }) => id));
  const loaded = await notices.byIds(distinct(leads.map(({ noticeId }) => noticeId)));
  const byId = new Map(loaded.map((notice) => [notice.id, notice]));

  return new Map(
    urls.flatMap((url, at) => {
      const lead = sources.get(identities[at] ?? '')?.lead;
      const notice = lead && byId.get(lead.noticeId);
      if (!notice) return [];
      const page = {
        title: lead.title,
        publishedAt: notice.publishedAt,
        hasText: Boolean(texts.get(lead.id)?.trim()),
        isCall: callsForBids(notice.kind),
        closesAt: closingOf(notice.placement),
      };
      return [[url, page] as const];
    }),
  );
}
