import { instant } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';

export const getPhoneConfig = call({
  method: 'GET',
  path: '/workbench/common/getPhoneConfig',
  summary: "The brand's settings, and the server's time",
  access: 'public',
  output: z.object({
    name: z.string(),
    tagline: z.string(),
    phone: z.string(),
    landLine: z.string(),
    constructionCourse: z.boolean(),
    footerText: z.string(),
    filingNumber: z.string(),
    demo: z.boolean(),
    /** In the past while a demo replays an archive. */
    now: instant,
  }),
});
