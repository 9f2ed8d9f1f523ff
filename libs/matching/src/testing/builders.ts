import { noticeQuery, type NoticeQueryInput } from '@tw/vocabulary';
import type { Matchable } from '../query/matchable';

export const queryOf = (input: NoticeQueryInput = {}) => noticeQuery.parse(input);

export const matchable = (fields: Partial<Matchable> = {}): Matchable => ({
  id: 1,
  projectId: null,
  collection: 'notice',
  title: '招标公告',
  text: '',
  kind: 'tender',
  province: null,
  city: null,
  county: null,
  workType: null,
  method: null,
  industry: null,
  qualifications: [],
  demand: null,
  stage: null,
  projectType: null,
  parties: [],
  publishedAt: null,
  amountFen: null,
  figures: {},
  deadline: null,
  ...fields,
});
