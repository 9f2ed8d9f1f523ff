import { z } from 'zod';

const selector = z.string().trim().min(1).max(300);

/** A CSS selector for an element's text, or `selector@attribute` for one of its attributes. */
const value = selector;

export const listLayout = z.strictObject({
  /** Present even when the list is empty, which tells an empty list from a page of another kind. */
  container: selector,
  row: selector,
  link: selector.default('a[href]'),
  /** For a link that calls a script: `{1}` stands for the call's first argument, and so on. */
  address: z.string().trim().min(1).max(500).optional(),
  /** By default the link's `title`, since sites cut its text short, else its text. */
  title: value.optional(),
  /** By default the date that the row shows, else the one in its link. */
  date: value.optional(),
  /** More columns by name, each a value that follows a label in the row: `{ "buyer": "采购人" }`. */
  labelled: z.record(z.string().max(50), z.string().min(1).max(50)).default({}),
});

export const detailLayout = z.strictObject({
  title: value.optional(),
  date: value.optional(),
  /** By default the part of each page that holds most of its text. */
  body: selector.optional(),
  /** The link to where a notice first appeared, which stands in for a body that is missing or empty. */
  original: selector.optional(),
  /** A table of key facts that stands outside the body. */
  summary: selector.optional(),
  /** For links that a script completes: `{id}` in the address stands for the link's `id` attribute. */
  attachments: z
    .strictObject({ link: selector, address: z.url({ protocol: /^https?$/ }) })
    .optional(),
});

export type ListLayout = z.output<typeof listLayout>;
export type DetailLayout = z.output<typeof detailLayout>;

/** The first selector that is not valid CSS. */
export async function wrongSelectorIn(
  { labelled, address, ...list }: ListLayout,
  { attachments, ...detail }: DetailLayout,
) {
  const { load } = await import('cheerio');
  const selectors = [...Object.values(list), ...Object.values(detail), attachments?.link];
  return selectors.find((written) => {
    try {
      load('<p>')('html').find(written?.replace(/@[\w-]+$/, '') ?? 'p');
      return false;
    } catch {
      return true;
    }
  });
}
