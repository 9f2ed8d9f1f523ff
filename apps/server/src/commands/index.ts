import { addBackupCommands } from './backup';
import { addBatchesCommand } from './batches';
import { addBiddersCommand } from './bidders';
import { addCollectCommand } from './collect';
import { addCompanyCommand } from './company';
import { addDoctorCommand } from './doctor';
import { addExportCommand } from './export';
import { addFitCommand } from './fit';
import { addImportCommand } from './import';
import { addJobsCommand } from './jobs';
import { addOrdersCommand } from './orders';
import { addReadCommand } from './read';
import { addReconcileCommand } from './reconcile';
import { addReindexCommand } from './reindex';
import { addRereadCommand } from './reread';
import { addSearchCommand } from './search';
import { addServeCommands } from './serve';
import { addShellCommand } from './shell';
import { addSourcesCommand } from './sources';
import { addTermsCommand } from './terms';
import { addUserCommand } from './user';
import { addWorkerCommand } from './worker';

/** By heading, in the order of `--help`. */
export const commandGroups = {
  'Running:': [
    addServeCommands,
    addWorkerCommand,
    addDoctorCommand,
    addJobsCommand,
    addBackupCommands,
    addShellCommand,
  ],
  'Bringing notices in:': [
    addImportCommand,
    addReadCommand,
    addBatchesCommand,
    addSourcesCommand,
    addCollectCommand,
    addRereadCommand,
    addReindexCommand,
  ],
  'Asking about them:': [
    addSearchCommand,
    addExportCommand,
    addCompanyCommand,
    addFitCommand,
    addBiddersCommand,
  ],
  'Members and money:': [addUserCommand, addTermsCommand, addOrdersCommand, addReconcileCommand],
};
