import { z } from 'zod';

/** The columns on offer, in the order of a picker, each with its heading. */
export const exportFieldLabels = {
  title: '标题',
  kind: '公告类型',
  publishedAt: '发布时间',
  province: '省份',
  city: '城市',
  county: '区县',
  industry: '行业',
  workType: '标的类型',
  method: '招标方式',
  projectNo: '项目编号',
  buyer: '招标人/建设单位',
  agent: '代理机构',
  budget: '预算/总投资（元）',
  deposit: '保证金（元）',
  documentsDeadline: '获取文件截止',
  bidsDeadline: '投标截止',
  opening: '开标时间',
  qualifications: '资质要求',
  candidates: '中标候选人',
  winners: '中标人',
  award: '中标金额（元）',
  awardRate: '中标费率',
  buyerContact: '招标人联系方式',
  agentContact: '代理联系方式',
  projectType: '审批事项/项目类型',
  stage: '审批结果/项目阶段',
  url: '原文链接',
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
