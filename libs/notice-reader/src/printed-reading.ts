import { type NoticeFacts, type Qualification, shanghaiIso } from '@tw/contract';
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

/** A notice as the command line prints it: yuan, Shanghai times, and a consortium as its members. */
export const toPrintedReading = ({ url, title, publishedAt, facts }: Printable) => ({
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
  deadline: iso(facts.deadlines.bids),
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
});

export type PrintedReading = ReturnType<typeof toPrintedReading>;
