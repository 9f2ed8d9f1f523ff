import { byFact, factNames, labelWithUnit } from '@tw/vocabulary';
import { z } from 'zod';

/** The columns on offer, in the order of a picker, each with its heading. */
export const exportFieldLabels = {
  title: '标题',
  publishedAt: '发布时间',
  ...byFact(factNames, (field) => field.heading ?? labelWithUnit(field)),
  lots: '各标段',
  qualifications: '资质要求',
  candidates: '中标候选人',
  winners: '中标人',
  buyerContact: '招标人联系方式',
  agentContact: '代理联系方式',
  url: '原文链接',
  remarks: '备注',
} as const;

export type ExportField = keyof typeof exportFieldLabels;

export const exportField = z.enum(Object.keys(exportFieldLabels) as ExportField[]);

export const exportFields = z
  .array(exportField)
  .min(1, '请至少选择一个字段')
  .max(100)
  .refine((fields) => new Set(fields).size === fields.length, '字段不能重复');

const place: ExportField[] = ['publishedAt', 'province', 'city'];

export const builtInExportTemplates = {
  notice: {
    name: '招标信息',
    fields: [
      'title',
      'kind',
      ...place,
      'projectNo',
      'buyer',
      'agent',
      'budget',
      'documentsDeadline',
      'bidsDeadline',
      'qualifications',
      'winners',
      'award',
      'url',
      'period',
      'lots',
      'remarks',
    ],
  },
  awards: {
    name: '中标信息',
    fields: [
      'title',
      'kind',
      ...place,
      'buyer',
      'agent',
      'winners',
      'award',
      'awardRate',
      'budget',
      'url',
      'remarks',
    ],
  },
  contacts: {
    name: '联系方式',
    fields: ['title', ...place, 'buyer', 'buyerContact', 'agent', 'agentContact', 'url'],
  },
  projects: {
    name: '审批与拟在建项目',
    fields: ['title', ...place, 'projectNo', 'buyer', 'budget', 'projectType', 'stage', 'url'],
  },
} satisfies Record<string, { name: string; fields: ExportField[] }>;

export const exportFormat = z.enum(['xlsx', 'csv']);
export type ExportFormat = z.output<typeof exportFormat>;
