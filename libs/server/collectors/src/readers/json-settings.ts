import { listLayout } from '@tw/server-intake';
import { z } from 'zod';
import { jsonFields } from './json-fields';
import { listDefaults } from './list-defaults';
import { noticeSettings } from './notice-source';
import { checkSelectors, SettingsFault } from './settings-fault';
import { siteRequest } from './site-request';
import { placeholdersIn } from './template';

const path = z.string().max(200);

export const jsonSettings = z.strictObject({
  type: z.literal('json'),
  address: z.url({ protocol: /^https?$/ }),
  ...listDefaults,
  /** Asks for one page of one list, newest notice first. */
  request: siteRequest,
  /** What differs between the site's lists, as values for the templates: `[{ "code": "001" }]`. */
  lists: z
    .array(z.record(z.string().regex(/^\w{1,40}$/), z.union([z.string().max(200), z.number()])))
    .min(1)
    .max(100)
    .default([{}]),
  pageSize: z.number().int().min(1).max(500).default(20),
  maxPages: z.number().int().min(1).max(1000).default(25),
  /** How many days the first pass covers, where the request has a window. */
  firstDays: z.number().int().min(1).max(90).default(2),
  /** Where the reply is a page: the name under which its script holds the rows. */
  variable: z
    .string()
    .regex(/^\w{1,40}$/)
    .optional(),
  /** The path to the rows in the reply: an array, or HTML that `list` reads. */
  rows: path,
  total: path.optional(),
  fields: jsonFields.default({}),
  list: listLayout.optional(),
  ...noticeSettings,
});

export type JsonSettings = z.output<typeof jsonSettings>;

const paging = ['page', 'index', 'offset'];
const given = [...paging, 'size', 'from', 'to'];

export async function checkJsonSite({ request, lists, fields, list, ...site }: JsonSettings) {
  const used = placeholdersIn(request);
  const unknown = used.find((name) => !given.includes(name) && !lists.every((one) => name in one));
  const faults = [];
  if (unknown)
    faults.push({
      at: 'request',
      en: `{${unknown}} is not in every one of lists, nor one of ${given.join(', ')}`,
      zh: `用到了 {${unknown}}，但并非“lists”的每一项都给出了它`,
    });
  if (site.maxPages > 1 && !used.some((name) => paging.includes(name)))
    faults.push({
      at: 'request',
      en: 'needs {page}, {index} or {offset}, unless maxPages is 1',
      zh: '须含有 {page}、{index} 或 {offset}，除非“maxPages”为 1',
    });
  if (!list && !(fields.title && fields.url))
    faults.push({ at: 'fields', en: 'needs title and url', zh: '须含有“title”和“url”' });
  if (faults.length > 0) throw new SettingsFault(faults);
  await checkSelectors(list ?? listLayout.parse({ container: 'ul', row: 'li' }), site.detail);
}
