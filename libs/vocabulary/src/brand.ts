import { z } from 'zod';

const colour = z.string().regex(/^#[0-9a-f]{3,6}$/i);

/** What the server knows of a brand. A shell's build writes it to `brand.json`. */
export const brandDefaults = z.object({
  id: z.string().regex(/^[a-z][a-z0-9]*$/),
  name: z.string(),
  tagline: z.string(),
  /** `deep` and `bright` make the logo's tile and the banners; white text is readable on both. */
  colours: z
    .object({ deep: colour, bright: colour, accent: colour })
    .default({ deep: '#151C29', bright: '#3B4D6D', accent: '#F6CF7A' }),
  /** The brand listens on `PORT` plus this. */
  portOffset: z.number().int().nonnegative(),
  /** The path of the one SMS sign-in call that this brand answers. */
  smsSignInPath: z.string(),
  /** Turns on the dashboard and the first-time guide. */
  constructionCourse: z.boolean(),
  /** Paths that the brand's menu is seeded without. */
  omittedPages: z.array(z.string()).optional(),
  phone: z.string(),
  landLine: z.string(),
  footerText: z.string(),
  filingNumber: z.string(),
  terms: z.object({
    title: z.string(),
    sections: z.array(z.object({ heading: z.string(), paragraphs: z.array(z.string()) })),
  }),
});

export type BrandDefaults = z.output<typeof brandDefaults>;
