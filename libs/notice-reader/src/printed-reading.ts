import {
  closeOfLots,
  describeDemand,
  isPostedLate,
  lotsOf,
  shanghaiIso,
  type BidLot,
  type Doubt,
  type DoubtField,
  type NoticeFacts,
  type Qualification,
  type Requirements,
} from '@tw/vocabulary';
import { isOfOffers } from './checks/doubting';
import { isContractorQualification } from './qualifications/qualification-mentions';

interface Printable {
  url?: string | null;
  title: string;
  publishedAt: number | null;
  facts: NoticeFacts;
}

const yuan = (fen: number | null) => (fen === null ? null : fen / 100);
const ungrouped = ({ name, grade }: Qualification) => ({ name, grade });
const iso = (instant: number | null) => (instant === null ? null : shanghaiIso(instant));

const printedNames: Partial<Record<DoubtField, string>> = {
  'deadlines.bids': 'deadline',
  budgetFen: 'budgetYuan',
  estimateFen: 'estimateYuan',
  depositFen: 'depositYuan',
  awardFen: 'awardYuan',
};
const namesOf = (doubts: Doubt[]) => [
  ...new Set(doubts.map(({ field }) => printedNames[field] ?? field)),
];

const asksPastWork = ({ track, waived }: Requirements) =>
  track ? true : waived.includes('pastWork') ? false : null;

const printedLot = ({ requirements, ...lot }: BidLot) => ({
  name: lot.name,
  workType: lot.workType,
  budgetYuan: yuan(lot.budgetFen),
  depositYuan: yuan(lot.depositFen),
  deadline: iso(lot.deadlines.bids),
  periodDays: lot.periodDays,
  demand: requirements.demand && describeDemand(requirements.demand),
  consortiumAllowed: requirements.consortiumAllowed,
  manager: requirements.manager,
  pastWorkRequired: asksPastWork(requirements),
  suspended: lot.suspended,
  doubtful: namesOf(lot.doubts),
});

/** The terms of a call as a whole, where it may state them lot by lot. */
function printedTerms(facts: NoticeFacts) {
  const lots = lotsOf(facts).map(printedLot);
  const works = lots.filter(({ workType }) => workType === '施工' || workType === 'EPC');
  const agreed = <Value>(values: Value[]) =>
    (new Set(values).size === 1 ? values[0] : null) ?? null;
  const pastWork = lots.map((lot) => lot.pastWorkRequired);
  return {
    depositYuan: yuan(facts.depositFen),
    estimateYuan: yuan(facts.estimateFen),
    consortiumAllowed:
      facts.requirements.consortiumAllowed ??
      agreed(lots.flatMap((lot) => lot.consortiumAllowed ?? [])),
    manager: [...works, ...lots].find((lot) => lot.manager)?.manager ?? null,
    pastWorkRequired: pastWork.includes(true) || agreed(pastWork),
    periodDays:
      facts.periodDays ?? agreed((works.length ? works : lots).map((lot) => lot.periodDays)),
    evaluation: facts.evaluation,
    suspended: facts.suspended ?? agreed(lots.map((lot) => lot.suspended)),
    lots: facts.lots.length ? lots : [],
    doubtful: namesOf(facts.doubts.filter(({ field, lot }) => lot === null || isOfOffers(field))),
  };
}

/** The first close of bids, where only the lots state one. */
function deadlineOf({ deadlines, lots, doubts }: NoticeFacts) {
  const isDoubtful = doubts.some(({ field, lot }) => field === 'deadlines.bids' && lot === null);
  const ofLots = isDoubtful ? [] : lots.flatMap((lot) => lot.deadlines?.bids ?? []);
  return deadlines.bids ?? (ofLots.length ? Math.min(...ofLots) : null);
}

const printedFacts = ({ url, title, publishedAt, facts }: Printable) => ({
  url: url ?? null,
  title,
  kind: facts.kind,
  publishedAt: iso(publishedAt),
  province: facts.province,
  city: facts.city,
  projectNo: facts.projectNo,
  buyer: facts.buyer,
  agent: facts.agent,
  budgetYuan: yuan(facts.budgetFen),
  deadline: iso(deadlineOf(facts)),
  qualifications: facts.requirements.qualifications
    .filter(isContractorQualification)
    .map(ungrouped),
  consultantQualifications: facts.requirements.qualifications
    .filter((one) => !isContractorQualification(one))
    .map(ungrouped),
  candidates: facts.candidates.flatMap(({ members, rank, priceFen }) =>
    members.map((name) => ({ name, rank, priceYuan: yuan(priceFen) })),
  ),
  winners: [...new Set(facts.awards.flatMap(({ members }) => members))],
  awardYuan: yuan(facts.awardFen),
  ...printedTerms(facts),
});

/** A notice as the command line prints it: yuan, Shanghai times, and a consortium as its members. */
export function toPrintedReading(notice: Printable) {
  const { facts, publishedAt } = notice;
  const printed = printedFacts(notice);
  if (!isPostedLate(facts.kind, publishedAt, closeOfLots(lotsOf(facts)))) return printed;
  return { ...printed, publishedAt: null, doubtful: [...printed.doubtful, 'publishedAt'] };
}

export type PrintedReading = ReturnType<typeof toPrintedReading>;
