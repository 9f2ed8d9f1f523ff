import { findProvince } from '@tw/vocabulary';
import { z } from 'zod';
import type { Link } from './collector';

/** Where a site's notices are from, unless a row says. */
export const sitePlace = {
  province: z
    .string()
    .refine((name) => findProvince(name) !== null, 'is not a province')
    .optional(),
  city: z.string().trim().min(2).max(20).optional(),
};

export function placed(link: Link, { province, city }: { province?: string; city?: string }): Link {
  // A row may give a division's code, a county's name, or only 市本级.
  const region = /^\d+$/.test(link.region ?? '') ? link.region : [city, link.region].join('');
  return { ...(province && { province }), ...link, ...(region && { region }) };
}
