import {
  deadlineName,
  upfrontKinds,
  type DeadlineName,
  type Doubt,
  type NoticeFacts,
} from '@tw/vocabulary';
import type { LotBook } from '../lots/lot-book';
import type { EvidenceLog } from '../haystack/evidence';
import type { Found } from '../haystack/found';
import { best } from '../haystack/ranking';
import type { Haystack } from '../haystack/haystack';
import { lotName } from '../values/lot-names';
import { type DatedMention, datedMentions } from './dated-mentions';
import { plannedMonthsIn } from './planned-months';
import { type Timetable, timetableOf } from './timetable';
import { dateStart } from './written-times';

/** The notice that is being read, and where its facts go. */
export interface Reader {
  haystack: Haystack;
  title: string;
  publishedAt: number | null;
  facts: NoticeFacts;
  lots: LotBook;
  log: EvidenceLog;
}

const rivalry = (
  haystack: Haystack,
  name: DeadlineName,
  rivals: DatedMention[],
): Omit<Doubt, 'lot'> => ({
  field: `deadlines.${name}`,
  reason: 'rival',
  readings: rivals
    .slice(0, 5)
    .map((rival) => ({ value: rival.value, words: haystack.quote(rival) })),
});

/** Enters one deadline of a lot, or with no key of the whole notice. */
export function putDeadline(
  { haystack, facts, lots, log }: Reader,
  key: string | null,
  name: DeadlineName,
  readings: Timetable[DeadlineName],
) {
  const [first] = readings;
  if (!first) return;
  for (const reading of readings) log.cite(`deadlines.${name}`, reading);
  if (readings.length > 1) {
    const doubt = rivalry(haystack, name, readings);
    if (key === null) facts.doubts.push({ ...doubt, lot: null });
    else lots.doubt(key, doubt);
  } else if (key === null) facts.deadlines[name] = first.value;
  else lots.put(key, { deadlines: { [name]: first.value } });
}

export const isPrequalification = (title: string) => /资格预审|资审/.test(title);

/** The deadlines of a call. A lot has its own only where the notice gives its lots different times. */
export function readDeadlines(reader: Reader) {
  const { haystack, title, publishedAt, facts, lots } = reader;
  if (upfrontKinds.includes(facts.kind)) readPlannedMonth(reader);
  const mentions = datedMentions(haystack, haystack.find(dateStart), publishedAt);
  const timetable = (some: DatedMention[]) => timetableOf(some, isPrequalification(title));
  const whole = timetable(mentions);
  const { common, byLot } = lots.share(mentions);
  const shared = common.length < mentions.length ? timetable(common) : whole;
  const owned = [...byLot].map(([key, own]) => ({ key, times: timetable(own) }));
  const followsLot = ({ start }: DatedMention) =>
    lotName.test(haystack.text.slice(Math.max(0, start - 40), start));

  for (const name of deadlineName.options) {
    const step = whole[name][0]?.step;
    const own = owned.filter(({ times }) => step && times[name][0]?.step === step);
    const readings = own.flatMap(({ times }) => times[name]).sort((a, b) => a.value - b.value);
    const differ = new Set([...readings, ...shared[name]].map(({ value }) => value)).size > 1;
    // The last lot's heading may seem to govern the rest of the notice, so one lot alone must be named.
    const isByLot =
      lots.titled.length > 0
        ? own.length > 0 && readings.some(followsLot)
        : differ && (own.length > 1 || readings.some(followsLot));
    if (!isByLot) {
      putDeadline(reader, null, name, whole[name]);
      continue;
    }
    const isAllOurs = lots.titled.length > 0 && own.length === lots.titled.length;
    putDeadline(
      reader,
      null,
      name,
      shared[name].length > 0 && !isAllOurs ? shared[name] : readings.slice(0, 1),
    );
    for (const { key, times } of own) putDeadline(reader, key, name, times[name]);
  }
}

/** When a plan expects its first call for bids. */
function readPlannedMonth({ haystack, publishedAt, facts, log }: Reader) {
  const [first] = plannedMonthsIn(haystack.text, publishedAt)?.months ?? [];
  facts.plannedMonth = log.cite('plannedMonth', first);
}

/** When the bids of a finished procurement were opened. */
export function readOpening(haystack: Haystack, publishedAt: number | null): Found<number> | null {
  const dates = haystack
    .find(dateStart)
    .filter((hit) => /开.?评?[标启]/.test(haystack.before(hit, 12) + haystack.after(hit, 70)));
  return best(datedMentions(haystack, dates, publishedAt).filter(({ step }) => step === 'opening'));
}
