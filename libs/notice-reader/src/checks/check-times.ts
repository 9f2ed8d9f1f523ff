import {
  deadlineName,
  shanghaiDayNumber,
  type DeadlineName,
  type Deadlines,
  type Doubt,
  type Lot,
  type NoticeFacts,
} from '@tw/vocabulary';
import { doubtOf, type FactKey, isTrusted, type Trusted } from './doubting';

type Point = DeadlineName | 'publication';
type Times = Partial<Record<Point, number | null>>;

const steps = ['documents', 'siteVisit', 'questions', 'deposit'] as const;

/** Each pair of times, the earlier first. The steps before bids come in any order. */
const order: [Point, Point][] = [
  ...deadlineName.options.map((name): [Point, Point] => ['publication', name]),
  ...steps.flatMap((step): [Point, Point][] => [
    [step, 'bids'],
    [step, 'opening'],
  ]),
  ['bids', 'opening'],
];

/** Where two times disagree and nothing else tells, the first of these is doubted. */
const leastSure: DeadlineName[] = [...steps, 'opening', 'bids'];

/** A time with no hour is held as its day's start, and may mean any moment of that day. */
function isOutOfOrder(earlier: number, later: number) {
  const isWholeDay = shanghaiDayNumber(later - 1) < shanghaiDayNumber(later);
  return isWholeDay ? shanghaiDayNumber(earlier) > shanghaiDayNumber(later) : earlier > later;
}

const breachesIn = (times: Times) =>
  order.filter(([earlier, later]) => {
    const [first, second] = [times[earlier], times[later]];
    return first != null && second != null && isOutOfOrder(first, second);
  });

/**
 * Platforms repost calls weeks after they closed. Where a whole timetable agrees with itself and lies
 * before the day of posting, it is the posting that is late.
 */
function isReposted({ publication, ...times }: Times) {
  const stated = Object.values(times).filter((time) => time != null);
  return (
    new Set(stated).size > 1 &&
    stated.every((time) => time <= (publication ?? -Infinity)) &&
    (times.bids ?? times.opening) != null
  );
}

/** The fewest times without which the rest are in order: the one in most breaches goes first. */
function culprits(stated: Times, mayBlame: (name: DeadlineName) => boolean): DeadlineName[] {
  const times = isReposted(stated) ? { ...stated, publication: null } : { ...stated };
  const blamed: DeadlineName[] = [];
  for (let breaches = breachesIn(times); breaches.length > 0; breaches = breachesIn(times)) {
    const points = breaches.flat();
    const count = (name: Point) => points.filter((point) => point === name).length;
    const [culprit] = leastSure
      .filter((name) => count(name) > 0 && mayBlame(name))
      .sort((a, b) => count(b) - count(a));
    if (!culprit) break;
    // Bids that close after they are opened: either may be wrong, and the earlier must not be missed.
    const isEven = culprit === 'opening' && count('bids') === count('opening') && mayBlame('bids');
    for (const name of isEven ? (['bids', 'opening'] as const) : [culprit]) {
      blamed.push(name);
      times[name] = null;
    }
  }
  return blamed;
}

function doubtsAbout(
  times: Times,
  lot: string | null,
  mayBlame: (key: FactKey) => boolean,
): Doubt[] {
  const keyOf = (name: DeadlineName): FactKey => ({ field: `deadlines.${name}`, lot });
  const blamed = culprits(times, (name) => mayBlame(keyOf(name)));
  return blamed.map((name) => {
    // Bids close when they are opened, so the opening is the other thing that the notice may mean.
    const readings = new Set([times[name], name === 'bids' ? times.opening : null]);
    return doubtOf(
      keyOf(name),
      'order',
      ...[...readings].filter((time) => time != null).sort((a, b) => a - b),
    );
  });
}

const said = (deadlines: Partial<Deadlines> = {}) =>
  Object.fromEntries(Object.entries(deadlines).filter(([, time]) => time != null));

/** The times that break publication < documents ≤ bids ≤ opening, in the notice and in each lot. */
export function checkTimes(
  facts: NoticeFacts,
  publishedAt: number | null,
  trusted: Trusted = new Set(),
): Doubt[] {
  const isTimed = ({ deadlines = {} }: Pick<Lot, 'deadlines'>) =>
    Object.values(deadlines).some(Boolean);
  if (!isTimed(facts) && !facts.lots.some(isTimed)) return [];
  // A result is published after its opening.
  const isOpen = ['tender', 'prequalification', 'amendment'].includes(facts.kind);
  const common = { publication: isOpen ? publishedAt : null, ...facts.deadlines };
  const mayBlame = (key: FactKey) => !isTrusted(trusted, key);
  const doubts = doubtsAbout(common, null, mayBlame);
  const sound = deadlineName.options.reduce<Times>(
    (times, name) =>
      doubts.some(({ field }) => field === `deadlines.${name}`)
        ? { ...times, [name]: null }
        : times,
    common,
  );
  const ofLots = facts.lots.filter(isTimed).flatMap(({ name, deadlines }) => {
    const own = said(deadlines);
    const mayBlameHere = (key: FactKey) =>
      mayBlame(key) &&
      (key.field.slice('deadlines.'.length) in own || mayBlame({ ...key, lot: null }));
    return doubtsAbout({ ...sound, ...own }, name, mayBlameHere);
  });
  return [...doubts, ...ofLots];
}
