import { addBackupCommands } from './backup';
import { addBatchesCommand } from './batches';
import { addBiddersCommand } from './bidders';
import { addCollectCommand } from './collect';
import { addCompanyCommand } from './company';
import { addDoctorCommand } from './doctor';
import { addExportCommand } from './export';
import { addImportCommand } from './import';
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

/** In the order of `--help`. */
export const commands = [
  addServeCommands,
  addWorkerCommand,
  addImportCommand,
  addReadCommand,
  addBatchesCommand,
  addRereadCommand,
  addSourcesCommand,
  addCollectCommand,
  addSearchCommand,
  addExportCommand,
  addCompanyCommand,
  addBiddersCommand,
  addReindexCommand,
  addUserCommand,
  addTermsCommand,
  addOrdersCommand,
  addReconcileCommand,
  addBackupCommands,
  addDoctorCommand,
  addShellCommand,
];
