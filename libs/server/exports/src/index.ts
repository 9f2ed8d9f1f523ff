export { createExports } from './exports';
export { writeSheet } from './sheets/write-sheet';
