import { createBatchesRepository } from '../batches/batches.repository';
import { createContactsRepository } from '../contacts/contacts.repository';
import { createDecisionsRepository } from '../decisions/decisions.repository';
import { createErasuresRepository } from '../erasures/erasures.repository';
import { createAliasesRepository } from '../organisations/aliases.repository';
import { createFirmsRepository } from '../firms/firms.repository';
import { createMarksRepository } from '../marks/marks.repository';
import { createNoticesRepository } from '../catalogue/notices.repository';
import { createOrganisationsRepository } from '../organisations/organisations.repository';
import { createFillsRepository } from '../quality/fills.repository';
import { createFormerPagesRepository } from '../records/former-pages.repository';
import { createRecordsRepository } from '../records/records.repository';
import { createReportsRepository } from '../reports/reports.repository';
import type { Db } from './tables';

export const createRepositories = (db: Db) => ({
  batches: createBatchesRepository(db),
  records: createRecordsRepository(db),
  formerPages: createFormerPagesRepository(db),
  notices: createNoticesRepository(db),
  organisations: createOrganisationsRepository(db),
  firms: createFirmsRepository(db),
  contacts: createContactsRepository(db),
  decisions: createDecisionsRepository(db),
  aliases: createAliasesRepository(db),
  erasures: createErasuresRepository(db),
  fills: createFillsRepository(db),
  reports: createReportsRepository(db),
  marks: createMarksRepository(db),
});

export type Repositories = ReturnType<typeof createRepositories>;
