import type { DecisionKind, FactReportStatus, FilledField, FillGroup } from '@tw/contract-curation';
import type { Collection } from '@tw/vocabulary';
import type { Generated } from 'kysely';

export type RecordTable = 'noticeRecords' | 'firmRecords';

export interface CareTables {
  noticeDecisions: {
    id: Generated<number>;
    kind: DecisionKind;
    /** The notice as it was then. In a merge, this is the copy. */
    noticeId: number;
    title: string;
    /** Everything that stands corrected from this decision on, as JSON. */
    correction: string | null;
    keptId: number | null;
    reason: string;
    at: number;
    reversedAt: number | null;
  };
  /** A decision is about pages, whose identities outlast the undoing and repeating of an import. */
  decidedPages: { decisionId: number; identity: string; isCopy: 0 | 1 };
  /** A record that left a notice, by an undo or a merge. The oldest row names the page's own notice. */
  formerPages: {
    id: Generated<number>;
    noticeId: number;
    identity: string;
    digest: string;
    rowKey: string | null;
    publishedAt: number | null;
  };
  /** A batch holds a record that another batch brought first. */
  repeatedRecords: { batchId: number; recordTable: RecordTable; recordId: number };
  /** The name behind the id of an organisation that is no more. */
  formerOrganisations: { id: number; key: string };
  organisationAliases: {
    id: Generated<number>;
    key: string;
    name: string;
    /** The name that staff merged it into, which may since have been merged on. */
    intoKey: string;
    keptKey: string;
    keptName: string;
    reason: string;
    at: number;
  };
  contactErasures: {
    id: Generated<number>;
    /** JSON. The three details beside it are masked. */
    prints: string;
    person: string | null;
    phone: string | null;
    email: string | null;
    reason: string;
    at: number;
    /** How far the stored records have been gone through. */
    afterRecordId: Generated<number>;
    records: Generated<number>;
    finishedAt: number | null;
  };
  /** How many notices of a site and a group fill a field. The field `any` counts them all. */
  fieldFills: { site: string; grouping: FillGroup; field: FilledField | 'any'; notices: number };
  /** It keeps the notice's title, since the notice may be taken down in answer to it. */
  factReports: {
    id: Generated<number>;
    userId: number;
    noticeId: number;
    collection: Collection;
    title: string;
    field: string | null;
    lot: string | null;
    note: string;
    at: number;
    status: FactReportStatus;
    reply: string;
  };
}
