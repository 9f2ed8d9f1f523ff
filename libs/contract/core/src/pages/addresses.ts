import type { Collection } from '@tw/vocabulary';
import { paths, type PagePath } from './sitemap';

/** Where a brand's origin serves its workbench. */
export const workbenchBase = '/admin';

/** Before a page's address, this has the page loaded afresh in its tab. */
export const afreshPrefix = '/redirect';

/** For a link from outside: a mail, a robot's message, a calendar or a PDF. */
export const pageUrl = ({ origin }: { origin: string }, address: string) =>
  origin + workbenchBase + address;

/** A page's address, with the field that its pattern ends in. */
export const pathWith = (
  pattern: Extract<PagePath, `${string}:${string}`>,
  value: string | number,
) => pattern.replace(/:\w+$/, encodeURIComponent(value));

/** The browser route of a notice's page. `words` are marked on it. */
export function noticePath(
  { id, collection }: { id: number; collection: Collection },
  words: readonly string[] = [],
) {
  const marked = words.slice(0, 20).map((word) => `mark=${encodeURIComponent(word)}`);
  const path = pathWith(paths[`${collection}Detail`], id);
  return marked.length > 0 ? `${path}?${marked.join('&')}` : path;
}

export const searchPaths: Record<Collection, string> = {
  notice: paths.noticeSearch,
  approval: paths.approvalSearch,
  proposed: paths.proposedSearch,
};

/** A few rows of a collection, for a member whose level may not search it. */
export const samplePath = (collection: Collection) => searchPaths[collection] + paths.sample;

export const bidCardPath = (cardId: number) => pathWith(paths.bidCard, cardId);
export const forecastPath = ({ id }: { id: number }) => pathWith(paths.forecast, id);
export const quotePath = (orderNo: string) => `${paths.quote}?id=${orderNo}`;
export const entrustmentPath = (tenderId: number) => `${paths.entrustment}?id=${tenderId}`;
export const requestPath = (requestId: number) => `${paths.serviceRequest}?id=${requestId}`;
export const queuedRequestPath = (requestId: number) => pathWith(paths.officeRequest, requestId);
export const queuedTenderPath = (tenderId: number) => pathWith(paths.officeTender, tenderId);

export const isStaffPath = (path: string) => path.startsWith('/office/');
