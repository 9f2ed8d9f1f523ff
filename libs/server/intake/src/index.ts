import './intake.migrations';

export {
  type ImportReport,
  noNotes,
  type ReadingNotes,
  type Remark,
} from './imports/import-report';
export { fileInput, type ReadOptions, rowsInput } from './imports/inputs';
export { readNotices } from './imports/read-notices';
export { createIntake, type Intake } from './intake';
export { readDate } from './rows/cell-values';
export { importKinds } from './rows/column-names';
export { findField } from './rows/columns';
export { sourcePresets } from './sources/source-settings';
export type { Source } from './sources/sources.repository';
