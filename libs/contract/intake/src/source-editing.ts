import { call, edit, forDataEditors } from '@tw/contract';
import { fen, instant, noticeKind, provinces } from '@tw/vocabulary';
import { z } from 'zod';
import { importKind } from './import-terms';

const path = '/workbench/backend/sources';
const name = z.string().max(40);
const label = z.string().trim().min(1).max(50);
const province = z.enum(provinces).nullable();

/** How a site is read: the rest of its settings, as JSON text. */
const reading = z.string().min(1).max(20_000);

const knownSite = z.object({
  name: z.string(),
  label: z.string(),
  province: z.string().nullable(),
  siteClass: z.string(),
  address: z.string().nullable(),
  basis: z.string(),
  seen: z.string().nullable(),
  state: z.enum(['closed', 'absent', 'off', 'on']),
});
export type KnownSite = z.output<typeof knownSite>;

export const listKnownSites = call({
  ...forDataEditors,
  method: 'GET',
  path: `${path}/catalogue`,
  summary: 'The catalogue of sites, open and closed, and which are sources already',
  output: z.array(knownSite),
});

export const addKnownSites = call({
  ...forDataEditors,
  method: 'POST',
  path: `${path}/catalogue`,
  summary: 'Adds sites of the catalogue as sources. Those already added keep their settings',
  audit: 'source.add',
  input: z.object({ names: z.array(name).min(1).max(200), enabled: z.boolean() }),
});

/** What a source lists now and how its first notices would be stored, or why it gives nothing. */
const sourceTrial = z.object({
  reason: z.string().nullable(),
  warnings: z.array(z.string()),
  rows: z.array(z.object({ title: z.string(), publishedAt: instant.nullable() })),
  notices: z.array(
    z.object({
      title: z.string(),
      kind: noticeKind,
      publishedAt: instant.nullable(),
      place: z.string(),
      buyer: z.string().nullable(),
      budgetFen: fen.nullable(),
      opening: z.string().describe('The first words of its text'),
    }),
  ),
});
export type SourceTrial = z.output<typeof sourceTrial>;

export const detectSite = call({
  ...forDataEditors,
  method: 'POST',
  path: `${path}/detection`,
  summary: "Finds a site's settings from a list page's address. Stores nothing",
  audit: false,
  input: z.object({ url: z.string().trim().min(1).max(500) }),
  output: sourceTrial.extend({
    found: z.object({ label: z.string(), province, reading: z.string() }).nullable(),
  }),
});
export type Detection = z.output<typeof detectSite.output>;

export const trySource = call({
  ...forDataEditors,
  method: 'POST',
  path: `${path}/trial`,
  summary: 'Reads the first list of a source, or of settings not yet saved. Stores nothing',
  audit: false,
  input: z.object({ name: name.optional(), province, reading: reading.nullable() }),
  output: sourceTrial,
});

export const addSite = call({
  ...forDataEditors,
  method: 'POST',
  path,
  summary: 'Adds a site with settings of its own',
  audit: 'source.add',
  input: z.object({ label, province, reading, enabled: z.boolean() }),
  output: z.object({ name }),
});

export const addFolder = call({
  ...forDataEditors,
  method: 'POST',
  path: `${path}/folders`,
  summary: "Watches a new folder, under the data folder's `watched`",
  audit: 'source.add',
  input: z.object({
    label,
    name: z.string().regex(/^[a-z0-9][a-z0-9-]{0,39}$/, '请用小写字母、数字和连字符，最多 40 个'),
    as: importKind.nullable(),
    province,
  }),
});

/** A folder has no `delaySeconds`, `contact` or `reading`, and its path is not changed here. */
const sourceForm = z.object({
  name,
  label,
  province,
  everyMinutes: z.number().int().min(1).max(10_080),
  quietHours: z.number().int().min(1).max(8760),
  delaySeconds: z.number().min(1).max(600).nullable(),
  contact: z
    .string()
    .regex(/^[ -~]{1,100}$/, '请用英文字符，最多 100 个')
    .nullable(),
  reading: reading.nullable(),
});
export type SourceForm = z.output<typeof sourceForm>;

export const getSourceSettings = call({
  ...forDataEditors,
  method: 'GET',
  path: `${path}/{name}/settings`,
  summary: "A source's settings",
  input: z.object({ name }),
  output: sourceForm.extend({
    place: z.string(),
    reading: z.string().nullable(),
    takesProvince: z.boolean(),
  }),
});
export type StoredSource = z.output<typeof getSourceSettings.output>;

export const updateSource = edit({
  ...forDataEditors,
  method: 'PUT',
  path: `${path}/{name}/settings`,
  summary: "Changes a source's settings. It keeps its state",
  audit: 'source.update',
  input: sourceForm,
  merges: {
    labels: {
      label: '名称',
      province: '省份',
      everyMinutes: '采集间隔',
      quietHours: '无新公告提醒',
      delaySeconds: '请求间隔',
      contact: '联系方式',
      reading: '读取规则',
    },
  },
});

export const removeSource = call({
  ...forDataEditors,
  method: 'DELETE',
  path: `${path}/{name}`,
  summary: 'Forgets a source. Its notices stay',
  audit: 'source.remove',
  input: z.object({ name }),
});
