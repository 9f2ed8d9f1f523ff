import { z } from 'zod';
import { call } from '../calls/call';

const label = z.string().max(200);

const buyPointEvent = z.object({
  /** 18 is a click on a button, 19 the entrance to a page. */
  beanFlag: z.literal([18, 19]),
  recordCode: z.number().int().min(0).max(999_999).optional(),
  buttonName: label,
  entranceType: label.optional(),
});

export const addBuyPoint = call({
  method: 'POST',
  path: '/workbench/buyPoint/add',
  summary: 'Records a click or an entrance',
  access: 'member',
  whileSuspended: true,
  input: z.object({ tableFlag: z.literal(1), content: buyPointEvent }),
});

export const saveKeywordBuyPoint = call({
  method: 'POST',
  path: '/workbench/buyPoint/monitorKeywordBuyPoint/save',
  summary: 'Records the keywords of a saved subscription',
  access: 'member',
  input: z.object({ monitorType: label, keywords: z.array(label).max(200) }),
});

export const saveReportBuyPoint = call({
  method: 'POST',
  path: '/workbench/buyPoint/saveReportBuyPoint',
  summary: 'Records interest in a report',
  access: 'member',
  input: buyPointEvent,
});

/** The tracked entrances that count as a look at what is for sale. */
export const offerEntrances = { dialog: '会员升级', page: '购买会员' } as const;
