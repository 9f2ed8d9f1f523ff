import { dayMs, distinct, grouped } from '@tw/vocabulary';
import { mayBeSameBuyer, organisationKey } from '../organisations/names';
import type { NoticeRow } from '../storage/tables';
import { subjectOf } from './subject';

export type Linkable = Pick<
  NoticeRow,
  | 'id'
  | 'collection'
  | 'title'
  | 'kind'
  | 'publishedAt'
  | 'province'
  | 'city'
  | 'buyer'
  | 'titleKey'
  | 'numberKey'
>;

export type LinkKey = 'titleKey' | 'numberKey';

const titleWindowMs = 180 * dayMs;
/** Past this, a shared title or number is a site's placeholder and no project. */
export const largestProject = 300;

/** Notices that are taken to be one project, and all that they know of it. */
interface Group<Notice> {
  notices: Notice[];
  buyers: string[];
  places: string[];
}

const placeOf = ({ province, city }: Linkable) => province && `${province}/${city ?? ''}`;

const groupOf = <Notice extends Linkable>(notice: Notice): Group<Notice> => ({
  notices: [notice],
  buyers: notice.buyer === null ? [] : [organisationKey(notice.buyer)],
  places: distinct([placeOf(notice)]),
});

const buyersAgree = (a: Group<Linkable>, b: Group<Linkable>) =>
  a.buyers.length === 0 ||
  b.buyers.length === 0 ||
  a.buyers.some((one) => b.buyers.some((other) => mayBeSameBuyer(one, other)));

const placesAgree = (a: Group<Linkable>, b: Group<Linkable>) =>
  a.places.every((one) =>
    b.places.every((other) => one.startsWith(other) || other.startsWith(one)),
  );

/** A buyer that both name outweighs a region, which is often an agent's address. */
const linkedByNumber = (a: Group<Linkable>, b: Group<Linkable>) =>
  buyersAgree(a, b) && ((a.buyers.length > 0 && b.buyers.length > 0) || placesAgree(a, b));

const linkedByTitle = (a: Group<Linkable>, b: Group<Linkable>) =>
  buyersAgree(a, b) && placesAgree(a, b) && !boughtTwice(a, b);

/** A buyer who awards 办公设备采购 twice, under two numbers and with no re-tender, has bought twice. */
function boughtTwice(a: Group<Linkable>, b: Group<Linkable>) {
  const awards = ({ notices }: Group<Linkable>) =>
    notices.filter(
      ({ kind, numberKey, title }) =>
        kind === 'award' && numberKey !== null && !/变更|更正/.test(title),
    );
  const isRepeat = (one: Linkable, other: Linkable) =>
    one.title === other.title ||
    (one.titleKey === other.titleKey &&
      JSON.stringify(subjectOf(one.title)) === JSON.stringify(subjectOf(other.title)));
  const others = awards(b);
  return awards(a).some((one) =>
    others.some((other) => one.numberKey !== other.numberKey && isRepeat(one, other)),
  );
}

const withinWindow = (a: Linkable, b: Linkable) =>
  a.publishedAt === null ||
  b.publishedAt === null ||
  Math.abs(a.publishedAt - b.publishedAt) <= titleWindowMs;

/** A notice made ready to be compared with many others. */
export const partOf = <Notice extends Linkable>(notice: Notice) => ({
  notice,
  group: groupOf(notice),
});
export type Part<Notice extends Linkable = Linkable> = ReturnType<typeof partOf<Notice>>;

/** Whether two notices, taken by themselves, would be one project. */
export function mayLink({ notice: a, group: own }: Part, { notice: b, group: theirs }: Part) {
  if (a.collection !== b.collection) return false;
  if (a.numberKey !== null && a.numberKey === b.numberKey && linkedByNumber(own, theirs))
    return true;
  return a.titleKey === b.titleKey && withinWindow(a, b) && linkedByTitle(own, theirs);
}

const byDate = (a: Linkable, b: Linkable) =>
  (a.publishedAt ?? 0) - (b.publishedAt ?? 0) || a.id - b.id;

/**
 * Sorts notices into projects: by number first, then by title. Agreement is between whole groups,
 * so a notice with no buyer never bridges two buyers. The order of `notices` does not matter.
 */
export function linkProjects<Notice extends Linkable>(notices: Notice[]): Notice[][] {
  const dated = notices.toSorted(byDate);
  const groups = new Map(dated.map((notice) => [notice, groupOf(notice)]));

  function join(into: Group<Notice>, from: Group<Notice>) {
    for (const notice of from.notices) groups.set(notice, into);
    into.notices.push(...from.notices);
    into.buyers = distinct([...into.buyers, ...from.buyers]);
    into.places = distinct([...into.places, ...from.places]);
  }

  function linkOn(key: LinkKey, linked: typeof linkedByTitle, near: typeof withinWindow) {
    const keyed = dated.filter((notice) => notice[key] !== null);
    for (const alike of grouped(
      keyed,
      (notice) => `${notice.collection} ${notice[key]}`,
    ).values()) {
      // The latest notice of each group so far, latest first.
      let latest: Notice[] = [];
      for (const notice of alike) {
        for (const earlier of latest) {
          const [theirs, own] = [groups.get(earlier), groups.get(notice)];
          if (!theirs || !own || theirs === own) continue;
          const fits = theirs.notices.length + own.notices.length <= largestProject;
          if (fits && near(earlier, notice) && linked(theirs, own)) join(theirs, own);
        }
        latest = [
          notice,
          ...latest.filter((earlier) => groups.get(earlier) !== groups.get(notice)),
        ];
      }
    }
  }

  linkOn('numberKey', linkedByNumber, () => true);
  linkOn('titleKey', linkedByTitle, withinWindow);
  return [...new Set(groups.values())].map((group) => group.notices);
}
