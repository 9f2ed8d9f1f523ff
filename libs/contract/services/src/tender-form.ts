import { procurementMethod, provinces, workType } from '@tw/vocabulary';
import { contactFields, type FormField } from './form';

export const tenderTypeLabels = { tender: '招标公告', entrustment: '业主委托' } as const;
export type TenderType = keyof typeof tenderTypeLabels;

const sharedFields: FormField[] = [
  { name: 'project', label: '项目名称', type: 'line' },
  { name: 'buyer', label: '招标单位', type: 'line', longest: 60 },
  { name: 'province', label: '省份', type: 'choice', options: provinces },
  { name: 'city', label: '城市', type: 'city', optional: true },
  { name: 'workType', label: '项目类型', type: 'choice', options: workType.options },
  { name: 'budget', label: '预算金额（元）', type: 'yuan', optional: true },
];

const body = { name: 'body', type: 'text', longest: 20_000 } as const;

const ownFields: Record<TenderType, FormField[]> = {
  tender: [
    { name: 'method', label: '招标方式', type: 'choice', options: procurementMethod.options },
    { name: 'deadline', label: '投标截止时间', type: 'minute' },
    ...contactFields,
    { ...body, label: '公告正文', hint: '项目概况、投标人资格要求、文件的获取和递交方式' },
  ],
  entrustment: [
    { name: 'deadline', label: '响应截止时间', type: 'minute' },
    ...contactFields,
    { ...body, label: '委托内容', hint: '需要什么、数量和工期、对供应商的要求' },
  ],
};

const change: FormField = {
  name: 'change',
  label: '变更说明',
  type: 'text',
  longest: 500,
  hint: '写在变更公告的开头，告诉供应商改了什么',
};

/** These tie an amendment to its project, so they stay as they were first published. */
export const fixedTenderFields = ['project', 'buyer', 'province', 'city'];

export const tenderFields = (type: TenderType, amending: boolean): FormField[] => [
  ...(amending ? [change] : []),
  ...sharedFields,
  ...ownFields[type],
];

/** A draft needs only its name. */
export const asDraft = (fields: readonly FormField[]): FormField[] =>
  fields.map((field) => (field.name === 'project' ? field : { ...field, optional: true }));

export const replyFields: FormField[] = [
  { name: 'company', label: '供应商名称', type: 'line', longest: 60 },
  { name: 'quote', label: '报价（元）', type: 'yuan', optional: true },
  ...contactFields,
  { name: 'offer', label: '响应说明', type: 'text', hint: '方案、工期、资质和类似业绩' },
];
