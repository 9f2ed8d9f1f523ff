export type { FileKind } from './file-kind';
export { createFileOrders } from './file-orders';
