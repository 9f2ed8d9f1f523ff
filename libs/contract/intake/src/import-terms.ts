import { byFact, factsWith } from '@tw/vocabulary';
import { z } from 'zod';

export const importKindLabels = {
  notice: '招标公告',
  approval: '审批项目',
  proposed: '拟在建项目',
  qualifications: '企业资质',
} as const;

export const importKind = z.enum(
  Object.keys(importKindLabels) as (keyof typeof importKindLabels)[],
);

export type ImportKind = z.output<typeof importKind>;

export const importFieldLabels = {
  title: '标题',
  url: '原文链接',
  publishedAt: '发布时间',
  text: '正文',
  html: '正文（HTML）',
  province: '省份',
  city: '城市',
  county: '区县',
  region: '地区（省市区）',
  industry: '行业',
  contactPerson: '联系人',
  contactPhone: '联系电话',
  kind: '公告类型',
  workType: '招标类型',
  method: '招标方式',
  projectNo: '项目编号',
  buyer: '招标人或项目单位',
  budget: '预算或投资额',
  documentsDeadline: '获取文件截止',
  deadline: '投标截止',
  ...byFact(factsWith('columns'), ({ label }) => label),
  qualifications: '资质要求',
  candidates: '中标候选人',
  firstCandidate: '第一候选人',
  secondCandidate: '第二候选人',
  thirdCandidate: '第三候选人',
  rank: '排名',
  lot: '标段',
  winners: '中标人',
  award: '中标金额',
  amount: '金额（预算或中标价）',
  stage: '阶段或审批结果',
  projectType: '项目类型或审批事项',
  firm: '企业名称',
  qualification: '资质名称',
  category: '资质大类',
  validUntil: '有效期至',
  grade: '资质等级',
  creditScore: '信用分',
  creditGrade: '信用等级',
} as const;

export type ImportField = keyof typeof importFieldLabels;
export const importField = z.enum(Object.keys(importFieldLabels) as ImportField[]);

export const dateOrders = ['ymd', 'dmy', 'mdy'] as const;
export const importUnits = ['元', '万元', '亿元'] as const;
