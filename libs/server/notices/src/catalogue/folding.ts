import { normalise } from '@tw/matching';
import { shanghaiDayNumber } from '@tw/vocabulary';
import { mayBeSameBuyer, organisationKey } from '../organisations/names';
import type { NoticeRow } from '../storage/tables';

export type Foldable = Pick<
  NoticeRow,
  'collection' | 'title' | 'kind' | 'publishedAt' | 'province' | 'buyer' | 'numberKey' | 'sites'
>;

const foldDays = 3;

const wording = (title: string) => normalise(title).replace(/[\p{P}\p{S}]/gu, '');
const agree = (a: string | null, b: string | null) => a === null || b === null || a === b;

function daysApart(a: Foldable, b: Foldable) {
  if (a.publishedAt === null || b.publishedAt === null) return Infinity;
  return Math.abs(shanghaiDayNumber(a.publishedAt) - shanghaiDayNumber(b.publishedAt));
}

/** One site's two pages are two notices, however alike: a project can post 100 lots with one body. */
const isElsewhere = (copy: Foldable, notice: Foldable) =>
  copy.sites !== '' && notice.sites !== '' && !notice.sites.split(' ').includes(copy.sites);

/** Where a buyer is unknown, the province has to speak for it. */
const hasSameBuyer = (a: Foldable, b: Foldable) =>
  a.buyer !== null && b.buyer !== null
    ? mayBeSameBuyer(organisationKey(a.buyer), organisationKey(b.buyer))
    : agree(a.province, b.province);

/** The notice of which `copy`, from one site, is a repost: that with its number, else the nearest in time. */
export function originalOf<Notice extends Foldable>(copy: Foldable, notices: Notice[]) {
  const distance = (notice: Foldable) =>
    daysApart(copy, notice) + (notice.numberKey === copy.numberKey ? 0 : foldDays + 1);
  return notices
    .filter(
      (notice) =>
        isElsewhere(copy, notice) &&
        notice.collection === copy.collection &&
        notice.kind === copy.kind &&
        daysApart(copy, notice) <= foldDays &&
        wording(notice.title) === wording(copy.title) &&
        hasSameBuyer(copy, notice),
    )
    .sort((a, b) => distance(a) - distance(b))[0];
}
