import { z } from 'zod';
import { call } from '../core/call';
import { id, instant } from '../core/shapes';
import { fit, fitFinding } from './verdicts';

/** What most tenders also demand, and no company record can settle. */
export const fitCheckLabels = {
  projectManager: '项目负责人',
  safetyLicence: '安全生产许可证',
  pastWork: '类似业绩',
  localRegistration: '本地备案',
} as const;

export const fitCheckTopic = z.enum(Object.keys(fitCheckLabels) as (keyof typeof fitCheckLabels)[]);

export const noticeFit = fit.extend({
  /** One of every group is needed. */
  groups: z.array(z.array(fitFinding)),
  /** The notice's sentences that name the qualifications. */
  clauses: z.array(z.string()),
  /** A clause is null where none was read. */
  toCheck: z.array(z.object({ topic: fitCheckTopic, clause: z.string().nullable() })),
  /** When bids close. Without it, qualifications are judged as of now. */
  deadline: instant.nullable(),
  /** A later notice amends this one, perhaps in what it requires. */
  amended: z.boolean(),
});
export type NoticeFit = z.output<typeof noticeFit>;

export const getNoticeFit = call({
  method: 'GET',
  path: '/workbench/api/notices/{id}/fit',
  summary: 'Whether the company may bid, with the evidence; null unless the notice calls for bids',
  access: 'member',
  right: 'bidDesk',
  input: z.object({ id }),
  output: noticeFit.nullable(),
});
