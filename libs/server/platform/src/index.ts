export { verifyBackup, type BackupSummary } from './backup/summary';
export type { Check, Finding } from './check';
export type { Clock } from './clock';
export { readConfig } from './config';
export type { Migration, MigrationTools } from './database/migrations';
export {
  countOf,
  forKeys,
  holds,
  inChunks,
  inTurns,
  pageAmong,
  pageOf,
  sliceOf,
  type Slice,
} from './database/tables';
export { readEnvironment, type Environment } from './environment';
export { createApi } from './http/api';
export { html, type Markup } from './http/html';
export { openApiDocument } from './http/openapi';
export { RawReply } from './http/raw-reply';
export { Refusal } from './http/refusal';
export { route, type Client, type Route, type RouteContext } from './http/route';
export { callerFor, type CallAsUser } from './http/run-route';
export { actsAs, type Gate, type Principal, type Viewer } from './http/viewer';
export {
  atStart,
  defineEvent,
  defineJob,
  every,
  handle,
  on,
  persistent,
  type JobHandler,
} from './jobs/definitions';
export { codeOf, isDiskFull, messageOf, OperatorError, reasonOf } from './operator-error';
export { openPlatform, type Platform, type PlatformOptions, type ServerModule } from './platform';
export type { Brand } from './store/brands';
export { byteOrderMark, csvLines } from './store/csv';
export { freeBytes } from './store/data-folder';
export type { RateLimit } from './store/rate-limits';
export { RecentlyUsed } from './recently-used';
export { writeWhole } from './store/write-whole';
