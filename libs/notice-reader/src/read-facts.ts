import type { Evidence, NoticeFacts, NoticeKind } from '@tw/vocabulary';
import { readAmendment } from './amendments/read-amendment';
import { checkAndQuote } from './checks/quoted-checks';
import { readDeadlines, readOpening } from './deadlines/deadlines';
import { readRequirements } from './demands/read-requirements';
import { emptyFacts } from './empty-facts';
import { readContacts } from './fields/contacts';
import { announcedKind, settledKind } from './fields/kind';
import { readParties } from './fields/parties';
import { readPlanTable } from './fields/plan-table';
import { readProjectNumber } from './fields/project-number';
import { readRegion } from './fields/region';
import { readTerms } from './fields/terms';
import { createLotBook } from './lots/lot-book';
import { readLotMap } from './lots/lot-map';
import { addBidTerms, addBudget } from './read-sums';
import { addOutcome } from './results/outcome';
import { readResults } from './results/read-results';
import { createEvidence } from './haystack/evidence';
import type { Haystack } from './haystack/haystack';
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

export function readFacts(
  haystack: Haystack,
  { title, url, publishedAt }: Header,
): { facts: NoticeFacts; evidence: Evidence[] } {
  const log = createEvidence();
  const { cite, citeAll } = log;
  const tables = readTables(haystack);
  const announced = announcedKind(haystack, title);
  const plan = readPlanTable(haystack, title);
  const { buyer, agent } = readParties(haystack, title, plan?.owner);
  const organisers = [buyer?.value, agent?.value];
  const results = resultKinds.includes(announced)
    ? readResults(haystack, tables, organisers)
    : null;
  const kind = results ? settledKind(haystack, title, announced, results) : (announced ?? 'other');
  const isBiddable = biddableKinds.includes(kind);
  const isAmendment = kind === 'amendment';

  const contacts = citeAll('contacts', readContacts(haystack));
  const buyerAddress = contacts.find(({ role }) => role === 'buyer')?.address ?? null;
  const terms = readTerms(haystack, title, organisers);
  const lots = createLotBook(readLotMap(haystack, title, isBiddable ? tables : []));

  const region = cite('region', readRegion(haystack, { title, url, buyer, agent, buyerAddress }));
  const facts: NoticeFacts = Object.assign(emptyFacts(), region, {
    kind,
    industry: cite('industry', terms.industry),
    workType: cite('workType', terms.workType),
    method: cite('method', terms.method),
    projectNo: cite('projectNo', readProjectNumber(haystack, title)),
    buyer: cite('buyer', buyer),
    agent: cite('agent', agent),
    contacts,
  });
  const page = { haystack, tables, plan, lots, log };
  if (!isAmendment) addBudget(page, facts, isBiddable);
  if (isBiddable) {
    if (!isAmendment) addBidTerms(page, facts);
    facts.requirements = readRequirements(haystack, { kind, publishedAt, lots, log });
  } else if (results) addOutcome(haystack, facts, results, log);
  const reader = { haystack, title, publishedAt, facts, lots, log };
  if (isAmendment) readAmendment(reader);
  else if (isBiddable) readDeadlines(reader);
  else facts.deadlines.opening = cite('deadlines.opening', readOpening(haystack, publishedAt));
  lots.close(facts);
  return { facts: checkAndQuote(haystack, facts, publishedAt, log), evidence: log.inOrder() };
}
