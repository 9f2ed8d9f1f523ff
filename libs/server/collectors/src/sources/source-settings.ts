import { findProvince } from '@tw/contract';
import { importKinds, ccgpDetail, ccgpList, ggzyAddress } from '@tw/server-intake';
import { OperatorError } from '@tw/server-platform';
import { z } from 'zod';
import { ggzySettings } from '../readers/ggzy-collector';
import { siteSettings } from '../readers/site-collector';

const schedule = (minutes: number, quietHours = 72) => ({
  /** The name that members see. */
  label: z.string().trim().min(1).max(50),
  everyMinutes: z.number().int().min(1).max(10_080).default(minutes),
  /** Staff are told after this long with no new notice. Three days outlast a weekend. */
  quietHours: z.number().int().min(1).max(8760).default(quietHours),
});

const manners = {
  delaySeconds: z.number().min(1).max(600).default(3),
  /** An address or a page of the operator's, sent in the user agent. */
  contact: z
    .string()
    .regex(/^[ -~]{1,100}$/, 'takes up to 100 ASCII characters')
    .optional(),
};

const sourceSettings = z.discriminatedUnion('type', [
  ggzySettings.extend({ ...schedule(240), ...manners }),
  siteSettings.extend({ ...schedule(60), ...manners }),
  z.strictObject({
    type: z.literal('folder'),
    path: z.string().min(1).max(1000),
    as: z.enum(importKinds).optional(),
    province: z
      .string()
      .refine((name) => findProvince(name) !== null, 'is not a province')
      .optional(),
    ...schedule(1, 168),
  }),
]);

export type SourceSettings = z.output<typeof sourceSettings>;
export type FolderSettings = Extract<SourceSettings, { type: 'folder' }>;
export type CollectorSettings = Exclude<SourceSettings, FolderSettings>;

export const sourcePresets = {
  ggzy: { type: 'ggzy', label: '全国公共资源交易平台', address: ggzyAddress },
  ccgp: {
    type: 'site',
    label: '中国政府采购网',
    address: 'https://www.ccgp.gov.cn',
    // Only 25 pages of a list can be reached, so each type's own list reaches further back than the mixed one.
    lists: ['zygg', 'dfgg'].flatMap((level) =>
      [
        'gkzb',
        'yqzbgg',
        'zgysgg',
        'jzxcs',
        'jzxtpgg',
        'xjgg',
        'dylygg',
        'gzgg',
        'zbgg',
        'cjgg',
        'fblbgg',
        'qtgg',
      ].map((type) => `/cggg/${level}/${type}/`),
    ),
    nextPages: 'index_{index}.htm',
    list: ccgpList,
    detail: ccgpDetail,
  },
} satisfies Record<string, z.input<typeof sourceSettings>>;

export function parseSourceSettings(given: unknown): SourceSettings {
  const { data, error } = sourceSettings.safeParse(given);
  if (data) return data;
  const faults = error.issues.map(
    ({ path, message }) => `${path.join('.') || 'settings'}: ${message}`,
  );
  throw new OperatorError(`The source's settings are wrong (${faults.join('; ')}).`);
}
