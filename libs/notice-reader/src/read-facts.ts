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
import { createEvidence } from './sheet/evidence';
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

export function readFacts(
  sheet: Sheet,
  { title, url, publishedAt }: Header,
): { facts: NoticeFacts; evidence: Evidence[] } {
  const log = createEvidence();
  const { cite, citeAll } = log;
  const tables = readTables(sheet);
  const announced = announcedKind(sheet, title);
  const plan = readPlanTable(sheet, title);
  const { buyer, agent } = readParties(sheet, title, plan?.owner);
  const organisers = [buyer?.value, agent?.value];
  const results = resultKinds.includes(announced) ? readResults(sheet, tables, organisers) : null;
  const kind = results ? settledKind(sheet, title, announced, results) : (announced ?? 'other');
  const isBiddable = biddableKinds.includes(kind);
  const isAmendment = kind === 'amendment';

  const contacts = citeAll('contacts', readContacts(sheet));
  const buyerAddress = contacts.find(({ role }) => role === 'buyer')?.address ?? null;
  const terms = readTerms(sheet, title, organisers);
  const lots = createLotBook(readLotMap(sheet, title, isBiddable ? tables : []));

  const region = cite('region', readRegion(sheet, { title, url, buyer, agent, buyerAddress }));
  const facts: NoticeFacts = Object.assign(emptyFacts(), region, {
    kind,
    industry: cite('industry', terms.industry),
    workType: cite('workType', terms.workType),
    method: cite('method', terms.method),
    projectNo: cite('projectNo', readProjectNumber(sheet, title)),
    buyer: cite('buyer', buyer),
    agent: cite('agent', agent),
    contacts,
  });
  const page = { sheet, tables, plan, lots, log };
  if (!isAmendment) addBudget(page, facts, isBiddable);
  if (isBiddable) {
    if (!isAmendment) addBidTerms(page, facts);
    facts.requirements = readRequirements(sheet, { kind, publishedAt, lots, log });
  } else if (results) addOutcome(sheet, facts, results, log);
  const reader = { sheet, title, publishedAt, facts, lots, log };
  if (isAmendment) readAmendment(reader);
  else if (isBiddable) readDeadlines(reader);
  else facts.deadlines.opening = cite('deadlines.opening', readOpening(sheet, publishedAt));
  lots.close(facts);
  return { facts: checkAndQuote(sheet, facts, publishedAt, log), evidence: log.inOrder() };
}
