import {
  call,
  noticeContent,
  noticeSort,
  noticeSummary,
  searchPosition,
  searchSnapshot,
} from '@tw/contract';
import { organisationProfile } from '@tw/contract-insight';
import { boundsInOrder, deadlineName, id, noticeQuery, page, paging } from '@tw/vocabulary';
import { z } from 'zod';

const base = '/workbench/api/open/v1';
const byKey = { access: 'key', right: 'api' } as const;

/** A notice without what belongs to a page or to one reader. */
const openNotice = noticeSummary.omit({
  latestChanges: true,
  titleHits: true,
  snippet: true,
  read: true,
  starred: true,
  muted: true,
});

const nextPage = searchPosition.extend(searchSnapshot.shape);

// Inputs are strict: a program that misspells a filter is told so, rather than given every notice.
export const openSearch = call({
  ...byKey,
  method: 'POST',
  path: `${base}/search`,
  summary: 'Searches notices, approvals or proposed projects',
  input: z
    .strictObject({
      ...noticeQuery.shape,
      sort: noticeSort.default('date'),
      size: paging.size,
      /** The `next` of the page before. */
      after: nextPage.optional(),
    })
    .superRefine(boundsInOrder)
    .refine(
      ({ publishedFrom: from, publishedTo: to }) => !from || !to || from <= to,
      '开始日期不能晚于结束日期',
    ),
  output: page(openNotice).extend({ next: nextPage.nullable() }),
});

export const openGetNotice = call({
  ...byKey,
  method: 'GET',
  path: `${base}/notices/{id}`,
  summary: 'A notice with its facts, body and sources',
  input: z.strictObject({ id }),
  output: openNotice
    .extend(
      noticeContent.pick({
        facts: true,
        deadlines: true,
        lots: true,
        doubts: true,
        body: true,
        contactsMasked: true,
        sources: true,
      }).shape,
    )
    .extend({
      /** The times and the budget among `termChanges`. */
      changes: z.array(
        z.object({
          field: z.union([deadlineName, z.literal('budget')]),
          lot: z.string().nullable(),
          before: z.number().nullable(),
          after: z.number(),
        }),
      ),
      termChanges: noticeContent.shape.changes,
    }),
});

export const openGetProject = call({
  ...byKey,
  method: 'GET',
  path: `${base}/projects/{id}`,
  summary: "A project's notices, oldest first",
  input: z.strictObject({ id }),
  output: z.object({ id, notices: z.array(openNotice) }),
});

export const openGetOrganisation = call({
  ...byKey,
  method: 'GET',
  path: `${base}/organisation`,
  summary: "An organisation's record, by its full name or its id",
  input: z
    .strictObject({ id: id.optional(), name: z.string().trim().min(1).max(200).optional() })
    .refine((given) => !given.id !== !given.name, '请提供 name 或 id 中的一个'),
  output: organisationProfile,
});

export const openFeed = call({
  ...byKey,
  method: 'GET',
  path: `${base}/feed`,
  summary: 'Every notice that was added, changed or removed since a cursor',
  input: z.strictObject({
    cursor: z
      .string()
      .refine(
        (cursor) => /^(now|\d{1,15}(-\d{1,15}-\d{1,15})?)$/.test(cursor),
        'cursor 须为上一次返回的 cursor，或 now',
      )
      .default('0'),
    size: z.number().int().min(1).max(500).default(100),
  }),
  output: z.object({
    /** `notice` is as it stands now, and null where it is removed or beyond the level. */
    items: z.array(z.object({ id, notice: openNotice.nullable() })),
    cursor: z.string(),
    more: z.boolean(),
  }),
});
