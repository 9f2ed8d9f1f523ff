import { z } from 'zod';

/** Notice kinds in the order of a procurement, each with its document channel number. */
export const noticeKinds = {
  intention: { label: '采购意向', channel: 114 },
  preview: { label: '招标预告', channel: 102 },
  prequalification: { label: '资格预审', channel: 105 },
  tender: { label: '招标公告', channel: 52 },
  amendment: { label: '变更公告', channel: 51 },
  candidates: { label: '候选人公示', channel: 119 },
  award: { label: '中标结果', channel: 101 },
  failed: { label: '废标公告', channel: 118 },
  contract: { label: '合同公告', channel: 120 },
  other: { label: '其他公告', channel: 0 },
} as const;

export type NoticeKind = keyof typeof noticeKinds;
export const noticeKind = z.enum(Object.keys(noticeKinds) as NoticeKind[]);

export const upfrontKinds: NoticeKind[] = ['preview', 'intention'];

/** Tender notices, project approvals (审批项目) and proposed projects (拟在建项目). */
export const collection = z.enum(['notice', 'approval', 'proposed']);
export type Collection = z.output<typeof collection>;

export const workType = z.enum(['施工', '监理', '勘察设计', 'EPC', '货物', '服务']);
export type WorkType = z.output<typeof workType>;

export const procurementMethod = z.enum([
  '公开招标',
  '邀请招标',
  '竞争性磋商',
  '竞争性谈判',
  '询价',
  '单一来源',
  '比选',
  '竞价',
  '框架协议',
]);
export type ProcurementMethod = z.output<typeof procurementMethod>;

export const industry = z.enum([
  '房屋建筑',
  '市政公用',
  '交通运输',
  '水利水电',
  '能源电力',
  '园林绿化',
  '生态环保',
  '农林牧渔',
  '国土矿产',
  '信息技术',
  '医疗卫生',
  '教育文体',
  '机械设备',
  '办公家具',
  '物业后勤',
  '咨询服务',
]);
export type Industry = z.output<typeof industry>;

export const evaluationLabels = {
  comprehensive: '综合评估法',
  lowest: '最低价法',
  reasonable: '合理低价法',
  other: '其他评标办法',
} as const;
export type EvaluationMethod = keyof typeof evaluationLabels;
export const evaluationMethod = z.enum(Object.keys(evaluationLabels) as EvaluationMethod[]);

/** The moments that can shut a bidder out, in their usual order. */
export const deadlineLabels = {
  documents: '获取文件截止',
  siteVisit: '现场踏勘',
  questions: '提问截止',
  deposit: '保证金截止',
  bids: '投标截止',
  opening: '开标',
} as const;

export type DeadlineName = keyof typeof deadlineLabels;
export const deadlineName = z.enum(Object.keys(deadlineLabels) as DeadlineName[]);

export const partyRole = z.enum(['owner', 'agent', 'candidate', 'winner']);
export type PartyRole = z.output<typeof partyRole>;

/** An amendment stands in for a call that was never collected. */
export const biddableKinds: NoticeKind[] = ['tender', 'prequalification', 'amendment'];
