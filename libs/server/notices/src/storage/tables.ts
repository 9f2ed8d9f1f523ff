import type { NoticeMarkKind } from '@tw/contract';
import type {
  Collection,
  Contact,
  Industry,
  NoticeKind,
  PartyRole,
  ProcurementMethod,
  WorkType,
} from '@tw/vocabulary';
import type { Generated, Kysely } from 'kysely';
import type { CareTables } from './care-tables';

type Json = string;
type Flag = 0 | 1;

/** What lists, linking and analysis need of a notice. Its body and its full facts are elsewhere. */
export interface NoticeRow {
  id: number;
  /** The lowest id among the notices of the project. */
  projectId: number;
  collection: Collection;
  title: string;
  kind: NoticeKind;
  publishedAt: number | null;
  province: string | null;
  city: string | null;
  county: string | null;
  industry: Industry | null;
  workType: WorkType | null;
  method: ProcurementMethod | null;
  projectNo: string | null;
  buyer: string | null;
  /** The hosts of its records, with a space between them. */
  sites: string;
  /** The record whose body it shows. */
  leadRecordId: number;
  titleKey: string;
  numberKey: string | null;
  /** Changes whenever the title, date, facts, body or sources do. */
  digest: string;
  storedAt: number;
  /** The packed `Placement`. */
  standing: Json;
  round: number;
  /** Summed over any set of notices, these two count each amount once. */
  countedBudgetFen: number | null;
  countedAwardFen: number | null;
}

export interface PartyRow {
  noticeId: number;
  organisationId: number;
  role: PartyRole;
  /** As this notice writes it. */
  name: string;
  /** Rows with the same offer are one consortium, of `members` firms. */
  offer: number;
  members: number;
  lot: string | null;
  rank: number | null;
  priceFen: number | null;
  rate: string | null;
  /** A win that no other notice repeats or replaces. */
  countedWin: Flag;
  /** The whole consortium's amount, where it is counted here. */
  countedFen: number | null;
}

export interface ProjectRow {
  id: number;
  collection: Collection;
  title: string;
  buyer: string | null;
  province: string | null;
  city: string | null;
  notices: number;
  rounds: number;
  firstPublishedAt: number | null;
  lastPublishedAt: number | null;
  budgetFen: number | null;
  awardFen: number | null;
}

export interface ContactRow extends Contact {
  noticeId: number;
  organisationId: number | null;
  phoneKey: string | null;
}

export type Mark = NoticeMarkKind | 'read';

export interface Tables extends CareTables {
  noticeCounters: { name: string; last: number };
  noticeBatches: {
    id: Generated<number>;
    label: string;
    origin: string;
    /** Equal for batches of the very same files. */
    inputsKey: string | null;
    startedAt: number;
    finishedAt: number | null;
    undoneAt: number | null;
    added: Generated<number>;
    updated: Generated<number>;
    unchanged: Generated<number>;
  };
  noticeRecords: {
    id: number;
    noticeId: number;
    batchId: number;
    collection: Collection;
    identity: string;
    digest: string;
    rowKey: string | null;
    site: string | null;
    url: string | null;
    title: string;
    publishedAt: number | null;
    bodyDigest: string | null;
    columns: Json;
    reading: Json;
    readerVersion: number;
  };
  noticeBodies: {
    recordId: number;
    format: 'text' | 'html';
    /** As the source gave it, deflated. */
    raw: Buffer;
    text: string;
    tables: Json;
    evidence: Json;
  };
  notices: NoticeRow;
  noticeFacts: { noticeId: number; facts: Json };
  projects: ProjectRow;
  organisations: { id: Generated<number>; key: string; name: string };
  noticeParties: PartyRow;
  noticeContacts: ContactRow;
  firmRecords: {
    id: Generated<number>;
    batchId: number;
    organisationId: number;
    identity: string;
    digest: string;
    firm: string;
    name: string | null;
    grade: string | null;
    category: string | null;
    validUntil: number | null;
    creditScore: number | null;
    creditGrade: string | null;
  };
  noticeMarks: { userId: number; mark: Mark; noticeId: number; at: number };
}

export type Db = Kysely<Tables>;
