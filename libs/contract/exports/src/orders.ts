import { call, exportField, exportFields, exportFormat, noticeSort } from '@tw/contract';
import {
  fen,
  id,
  instant,
  noticeQuery,
  page,
  paging,
  rawOutput,
  type NoticeKind,
  type NoticeQuery,
} from '@tw/vocabulary';
import { z } from 'zod';

export const maxExportRows = 500_000;
export const exportKeptDays = 7;

/** The kinds that name a winner. */
export const awardKinds: NoticeKind[] = ['award', 'contract'];

/** A query as the award database reads it. */
export function keptToAwards(query: NoticeQuery): NoticeQuery {
  const kinds = query.kinds.filter((kind) => awardKinds.includes(kind));
  return { ...query, collection: 'notice', kinds: kinds.length > 0 ? kinds : awardKinds };
}

const count = z.number().int().nonnegative();
const byId = z.object({ id });

const exportDraft = z.object({
  id,
  /** The notices that match now. Later ones are left out of this export. */
  total: count,
  quotaLeft: count,
  /** Rows that were bought earlier and are not used yet. */
  boughtLeft: count,
  rowPriceFen: fen,
  mailOffered: z.boolean(),
});

export type ExportDraft = z.output<typeof exportDraft>;

/** The day's quota goes first, then rows bought earlier, and the rest must be paid for. */
export function exportCharge(
  rows: number,
  {
    quotaLeft,
    boughtLeft,
    rowPriceFen,
  }: Pick<ExportDraft, 'quotaLeft' | 'boughtLeft' | 'rowPriceFen'>,
) {
  const fromQuota = Math.min(rows, quotaLeft);
  const fromBought = Math.min(rows - fromQuota, boughtLeft);
  const toBuy = rows - fromQuota - fromBought;
  return { fromQuota, fromBought, toBuy, priceFen: toBuy * rowPriceFen };
}

export const exportStatusLabels = {
  unpaid: '待支付',
  waiting: '排队中',
  running: '生成中',
  done: '已完成',
  failed: '失败',
  expired: '已过期',
} as const;

export type ExportStatus = keyof typeof exportStatusLabels;

const exportView = z.object({
  id,
  title: z.string(),
  status: z.enum(Object.keys(exportStatusLabels) as ExportStatus[]),
  format: exportFormat,
  rows: count,
  written: count,
  createdAt: instant,
  /** Until when the file can be downloaded. */
  expiresAt: instant.nullable(),
});

export type ExportView = z.output<typeof exportView>;

const placedExport = exportView.extend({
  /** The order to pay, where the rows are not covered. The export starts once it is paid. */
  orderNo: z.string().nullable(),
});

const searched = noticeQuery.extend({ sort: noticeSort.default('date') });

export const draftQueryExport = call({
  method: 'POST',
  path: '/workbench/api/order/dataExportOrderInit',
  summary: 'Begins an export of a query: its rows, the quota and the price',
  access: 'member',
  input: searched,
  output: exportDraft,
});

export const draftAwardExport = call({
  method: 'POST',
  path: '/workbench/api/winprojectdb/export',
  summary: 'Begins an export from the award database: a query, kept to awards and contracts',
  access: 'member',
  input: searched,
  output: exportDraft,
});

export const draftStarExport = call({
  method: 'POST',
  path: '/workbench/api/order/exportCollectInit',
  summary: "Begins an export of the member's starred notices",
  access: 'member',
  output: exportDraft,
});

export const previewExport = call({
  method: 'GET',
  path: '/workbench/api/order/exportReview',
  summary: 'The first rows of an export that was begun, as text',
  access: 'member',
  input: byId.extend({ fields: z.array(exportField).min(1).max(100) }),
  output: z.object({ rows: z.array(z.array(z.string())) }),
});

export const placeExport = call({
  method: 'POST',
  path: '/workbench/api/order/dataExportOrder',
  summary: 'Places an export that was begun. Placing it again changes nothing',
  access: 'member',
  input: byId.extend({
    /** The first so many. */
    rows: z
      .number()
      .int()
      .min(1, '请至少导出 1 条')
      .max(maxExportRows, '一次最多导出 50 万条，请缩小范围'),
    fields: exportFields,
    format: exportFormat.default('xlsx'),
    email: z.email('请输入正确的邮箱地址').max(200).optional(),
  }),
  output: placedExport,
});

export const resumeExport = call({
  method: 'POST',
  path: '/workbench/api/exports/{id}/resume',
  summary:
    'Starts an unpaid or failed export if its rows are covered now, and else gives the order to pay',
  access: 'member',
  input: byId,
  output: placedExport,
});

export const getExportStatus = call({
  method: 'GET',
  path: '/workbench/api/order/dataExportOrderStatus',
  summary: 'The progress of one export',
  access: 'member',
  input: byId,
  output: exportView,
});

export const listExports = call({
  method: 'GET',
  path: '/workbench/api/exports',
  summary: "The member's exports, newest first",
  access: 'member',
  input: z.object(paging),
  output: page(exportView),
});

export const downloadExport = call({
  method: 'GET',
  path: '/workbench/api/exports/{id}/file',
  summary: 'The file of a finished export, for the member who placed it',
  access: 'member',
  input: byId,
  output: rawOutput,
});

export const removeExport = call({
  method: 'DELETE',
  path: '/workbench/api/exports/{id}',
  summary: 'Removes an export that is not under way, with its file',
  access: 'member',
  input: byId,
});

export const getLastExportEmail = call({
  method: 'GET',
  path: '/workbench/common/get-last-email',
  summary: "The address of the member's last export, else of the account",
  access: 'member',
  output: z.object({ email: z.string().nullable() }),
});
