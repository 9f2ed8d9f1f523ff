import { checkSelectors, listLayout } from '@tw/server-intake';
import { OperatorError } from '@tw/server-platform';
import { z } from 'zod';
import { jsonFields } from './json-fields';
import { listDefaults } from './list-defaults';
import { noticeSettings } from './notice-source';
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
  const faults = [
    unknown && `request: {${unknown}} is not in every one of lists, nor one of ${given.join(', ')}`,
    site.maxPages > 1 &&
      !used.some((name) => paging.includes(name)) &&
      'request: needs {page}, {index} or {offset}, unless maxPages is 1',
    !list && !(fields.title && fields.url) && 'fields: needs title and url',
  ].filter(Boolean);
  if (faults.length > 0)
    throw new OperatorError(`The source's settings are wrong (${faults.join('; ')}).`);
  await checkSelectors(list ?? listLayout.parse({ container: 'ul', row: 'li' }), site.detail);
}
