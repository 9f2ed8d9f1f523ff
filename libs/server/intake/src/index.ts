import './intake.migrations';

export { findField, importKinds } from './columns/name-meanings';
export { gather } from './files/bytes';
export { decodeWhole } from './files/encoding';
export { FileRefusal, type Row } from './files/entry';
export {
  type ImportReport,
  noNotes,
  type ReadingNotes,
  type Remark,
} from './imports/import-report';
export { type Importer } from './imports/importer';
export { fileInput, type ImportInput, type ReadOptions, rowsInput } from './imports/inputs';
export { readNotices } from './imports/read-notices';
export { createIntake, type Intake } from './intake';
export { inMegabytes, limits } from './limits';
export { blockingOf } from './pages/blocking-page';
export { readDetailPage } from './pages/detail-page';
export { ccgpDetail, ccgpList, ggzyAddress, ggzyDetail } from './pages/known-sites';
export { type Listed, readListPage } from './pages/list-page';
export { loadPageLazily } from './pages/load-page-lazily';
export {
  type ImportProblem,
  problem as importProblem,
  wordsOf as importWords,
} from './problems/import-problems';
export { baseOf, squeezed, webAddress } from './pages/page-values';
export { addressOf, callIn } from './pages/row-link';
export { noticeWords, titleOf, uncutTitle } from './pages/row-title';
export {
  type DetailLayout,
  detailLayout,
  type ListLayout,
  listLayout,
  wrongSelectorIn,
} from './pages/site-layout';
export { type ProblemIn, problemTable } from './problems/problem-table';
export { readDate } from './rows/cell-values';
