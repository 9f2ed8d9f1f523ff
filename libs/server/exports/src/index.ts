export { createExports } from './exports';
export { writeSheet } from './sheets/write-sheet';
export { firstIdsOf } from './tasks/first-ids';
