import type { Award, Evidence, NoticeFacts, NoticeKind } from '@tw/contract';
import { readAmendment } from './amendments/read-amendment';
import { readDeadlines, readOpening } from './deadlines/deadlines';
import { readRequirements } from './demands/read-requirements';
import { emptyFacts } from './empty-facts';
import { readBudget } from './fields/budget';
import { readContacts } from './fields/contacts';
import { readDeposit } from './fields/deposit';
import { announcedKind, settledKind } from './fields/kind';
import { readParties } from './fields/parties';
import { readProjectNumber } from './fields/project-number';
import { readRegion } from './fields/region';
import { readTerms } from './fields/terms';
import { createLotBook } from './lots/lot-book';
import { readLotMap } from './lots/lot-map';
import { fenOf, type Offer, type Quote } from './results/offer';
import { readResults, type Results } from './results/read-results';
import { settleAward } from './results/settle-award';
import { createEvidence, type EvidenceLog } from './sheet/evidence';
import type { Sheet } from './sheet/sheet';
import { readTables } from './tables/read-tables';

interface Header {
  title: string;
  url: string | null;
  publishedAt: number | null;
}

const resultKinds: (NoticeKind | null)[] = [null, 'candidates', 'award', 'contract'];
const biddableKinds: NoticeKind[] = [
  'tender',
  'prequalification',
  'amendment',
  'preview',
  'intention',
];

const priceOf = (quote: Quote | null) => ({
  priceFen: fenOf(quote),
  rate: typeof quote?.value === 'string' ? quote.value : null,
});

function outcomeOf(
  kind: NoticeKind,
  results: Results,
  { mark }: EvidenceLog,
): Partial<NoticeFacts> {
  const cited = (field: string, offer: Offer): Award => {
    mark(field, offer);
    mark(field, offer.price);
    const { priceFen, rate } = priceOf(offer.price);
    return { members: offer.members, lot: offer.lot, priceFen, rate };
  };
  // Only an award or a contract makes a win: a list of candidates that names a winner names its leader.
  const listed =
    kind === 'candidates' && !results.candidates.length
      ? results.winners.map((offer) => ({ ...offer, rank: 1 }))
      : results.candidates;
  const candidates = listed.map((offer) =>
    Object.assign(cited('candidates', offer), { rank: offer.rank }),
  );
  if (kind !== 'award' && kind !== 'contract') return { candidates };
  const { awards, total } = settleAward(results);
  const { priceFen: awardFen, rate: awardRate } = priceOf(total);
  mark(awardFen ? 'awardFen' : 'awardRate', total);
  return { candidates, awards: awards.map((offer) => cited('awards', offer)), awardFen, awardRate };
}

export function readFacts(
  sheet: Sheet,
  { title, url, publishedAt }: Header,
): { facts: NoticeFacts; evidence: Evidence[] } {
  const log = createEvidence();
  const { cite, citeAll } = log;
  const tables = readTables(sheet);
  const announced = announcedKind(sheet, title);
  const { buyer, agent } = readParties(sheet, title);
  const organisers = [buyer?.value, agent?.value];
  const results = resultKinds.includes(announced) ? readResults(sheet, tables, organisers) : null;
  const kind = results ? settledKind(sheet, title, announced, results) : (announced ?? 'other');
  const isBiddable = biddableKinds.includes(kind);
  const isAmendment = kind === 'amendment';

  const contacts = citeAll('contacts', readContacts(sheet));
  const buyerAddress = contacts.find(({ role }) => role === 'buyer')?.address ?? null;
  const terms = readTerms(sheet, title, organisers);
  const lots = createLotBook(readLotMap(sheet, title));
  const { budget, lots: parts } = readBudget(sheet, tables, terms.workType?.value ?? null);
  for (const { name, budgetFen } of citeAll('lots', isAmendment ? [] : parts))
    lots.put(lots.keyOf(name), { budgetFen });

  const region = cite('region', readRegion(sheet, { title, url, buyer, agent, buyerAddress }));
  const facts: NoticeFacts = Object.assign(emptyFacts(), region, {
    kind,
    industry: cite('industry', terms.industry),
    workType: cite('workType', terms.workType),
    method: cite('method', terms.method),
    projectNo: cite('projectNo', readProjectNumber(sheet, title)),
    buyer: cite('buyer', buyer),
    agent: cite('agent', agent),
    budgetFen: cite('budgetFen', isAmendment ? null : budget),
    contacts,
  });
  if (isBiddable) {
    if (!isAmendment) facts.depositFen = cite('depositFen', readDeposit(sheet, tables));
    facts.requirements = readRequirements(sheet, { kind, publishedAt, lots, log });
  } else if (results) Object.assign(facts, outcomeOf(kind, results, log));
  const reader = { sheet, title, publishedAt, facts, lots, log };
  if (isAmendment) readAmendment(reader);
  else if (isBiddable) readDeadlines(reader);
  else facts.deadlines.opening = cite('deadlines.opening', readOpening(sheet, publishedAt));
  lots.close(facts);
  return { facts, evidence: log.inOrder() };
}
