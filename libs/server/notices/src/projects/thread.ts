import { distinct, lotsOf as wholeLots, type Award, type Lot } from '@tw/vocabulary';
import { awardsOf } from '../organisations/parties';
import { budgetOf } from '../terms/call-terms';
import { concerned, aftermathOf, type Followed } from './aftermath';
import { coversLots, lotsNamed, shareLots } from './lots';
import { callsForBids, inOrder, type Member, type ProjectNotice } from './member';

/** The lots among which a bidder chooses. A call for one lot often lists the others too. */
function choicesOf({ facts, lots }: Member): Lot[] {
  const listed = facts.lots.filter(({ name }) => shareLots(lotsNamed(name), lots));
  if (listed.length > 1) return listed;
  return lots.length > 1 ? lots.map((lot) => ({ name: `标段${lot}`, budgetFen: null })) : [];
}

/** With one offer, the title's lot is the better witness: tables often number their only row 1. */
function offersOf(notice: Member) {
  const all: Award[] =
    notice.kind === 'candidates' ? notice.facts.candidates : awardsOf(notice.facts);
  const titleDecides = notice.lots.length > 0 && distinct(all.map(({ lot }) => lot)).length < 2;
  return all.map(({ members, lot }) => ({
    members,
    lots: lot === null || titleDecides ? notice.lots : lotsNamed(lot),
  }));
}

/** The lots of which a notice speaks; none means all. */
function lotsOf(notice: Member) {
  const offers = offersOf(notice);
  const named = offers.length > 0 && offers.every(({ lots }) => lots.length > 0);
  return named ? distinct(offers.flatMap(({ lots }) => lots)) : notice.lots;
}

/** A call, and each later notice that concerns it or one of its later rounds. */
function following(start: Member, members: Member[]) {
  const followed = aftermathOf(members);
  const thread: Followed[] = [];
  const leads = (other: Followed) =>
    thread.includes(other) && (other === thread[0] || callsForBids(other.notice.kind));
  followed.forEach((entry, at) => {
    if (entry.notice.id === start.id) thread.push(entry);
    else if (thread.length > 0 && concerned(entry.notice, followed.slice(0, at)).some(leads))
      thread.push(entry);
  });
  return thread;
}

/** An amendment or a result stands for the latest call that it concerns. */
function callBehind(id: number, members: Member[]) {
  const at = members.findIndex((member) => member.id === id);
  const notice = members[at];
  if (!notice || callsForBids(notice.kind)) return notice;
  const earlier = concerned(notice, aftermathOf(members.slice(0, at)));
  return earlier.findLast((other) => callsForBids(other.notice.kind))?.notice ?? notice;
}

/**
 * A project as it concerns one bidder, who answers the notice `id`, for all its lots or for one.
 * It begins from a notice because a project's id changes when projects merge.
 */
export function threadOf(project: ProjectNotice[], id: number, lot: string | null) {
  const members = inOrder(project);
  const start = callBehind(id, members);
  if (!start) return null;

  const lots = choicesOf(start);
  const own = lot === null ? start.lots : lotsNamed(lot);
  const isOurs = (member: Member) =>
    member === start ||
    // A new round for some of the lots is not the next round of a bid for them all.
    (callsForBids(member.kind) && lot === null && lots.length > 0
      ? coversLots(member.lots, own)
      : shareLots(lotsOf(member), own));
  const thread = following(
    start,
    members.filter(isOurs).map((member) => (lot === null ? member : { ...member, lots: own })),
  );
  const call = thread.findLast(({ notice }) => callsForBids(notice.kind)) ?? thread[0];
  if (!call) return null;

  const asPublished = new Map(members.map((member) => [member.id, member]));
  const steps = thread.map(({ notice: narrowed, aftermath: { round } }) => {
    const notice = asPublished.get(narrowed.id) ?? narrowed;
    const offers = offersOf(notice).filter((offer) => shareLots(offer.lots, own));
    return { notice, round, firms: distinct(offers.flatMap((offer) => offer.members)) };
  });
  const results = steps
    .filter(({ round }) => round === call.aftermath.round)
    .filter(({ notice }) => ['award', 'contract', 'failed'].includes(notice.kind))
    .map(({ notice }) => lotsOf(notice));
  const wanted = lot === null ? lots.flatMap(({ name }) => lotsNamed(name)) : [];
  const published = aftermathOf(members).find(({ notice }) => notice.id === call.notice.id) ?? call;
  const all = wholeLots(published.aftermath.terms);
  const ours = all.filter(({ name }) => name !== null && shareLots(lotsNamed(name), own));
  const terms = ours.length > 0 ? ours : all;

  return {
    startId: start.id,
    lots,
    /** The latest call, with its terms as amended. */
    call: call.notice,
    round: call.aftermath.round,
    /** Today's terms of each of these lots. */
    terms,
    budgetFen: lot === null ? budgetOf(published.aftermath.terms) : (ours[0]?.budgetFen ?? null),
    /** `firms` are the candidates or the winners of these lots. */
    steps,
    /** Each of these lots has been awarded, or has failed, in the latest round. */
    decided:
      results.length > 0 &&
      wanted.every((one) => results.some((named) => coversLots(named, [one]))),
  };
}

export type Thread = NonNullable<ReturnType<typeof threadOf>>;
