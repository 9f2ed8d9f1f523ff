import { parseKind, readNotice } from '@tw/notice-reader';
import { findProvince } from '@tw/vocabulary';
import { z } from 'zod';
import type { Link } from './collector';
import { saying } from './settings-fault';

/** What holds for a site's notices unless they say otherwise. */
export const listDefaults = {
  province: z
    .string()
    .refine((name) => findProvince(name) !== null, saying('is not a province', '不是省份的名称'))
    .optional(),
  city: z.string().trim().min(2).max(20).optional(),
  /** The kind of notice that a list holds, under the list's `listKey`. */
  kinds: z
    .record(
      z.string().max(500),
      z
        .string()
        .refine(
          (name) => parseKind(name) !== null,
          saying('is not a kind of notice', '不是公告类型'),
        ),
    )
    .optional(),
};

type Defaults = z.output<z.ZodObject<typeof listDefaults>>;

/** A list's address, or the values of a JSON list. */
export const listKey = (list: string | object) =>
  typeof list === 'string' ? list : Object.values(list).join(' ');

export function withDefaults(
  link: Link,
  { province, city, kinds }: Defaults,
  list: string | object,
): Link {
  // A row may give a division's code, a county's name, or only 市本级.
  const region = /^\d+$/.test(link.region ?? '') ? link.region : [city, link.region].join('');
  const kind = kinds?.[listKey(list)];
  return {
    ...(province && { province }),
    ...(kind && { kind }),
    ...link,
    ...(region && { region }),
  };
}

/** 招标 and 采购 stand in the name of many a project, whatever its stage. */
function namesKind(title: string) {
  const { kind } = readNotice({ title, text: '' }).facts;
  return kind !== 'other' && (kind !== 'tender' || title.includes('公告'));
}

const headingsOf = (html: string) =>
  html
    .split(/<\/(?:p|h\d|div|td)>|<br/i, 40)
    .map((block) => block.replace(/<[^<>]*>|&nbsp;|\s/g, ''))
    .filter(Boolean)
    .slice(0, 3)
    .filter((line) => line.length < 100 && /公[告示]([(（][^()（）]*[)）])?$/.test(line));

/**
 * A site's column often holds more than its name says, such as amendments among the calls. So its name
 * counts only where neither the notice's title nor its heading names a kind.
 */
export function withTrustedKind({ kind: column, ...notice }: Link): Link {
  if (!column || [notice.title, ...headingsOf(notice.html ?? '')].some(namesKind)) return notice;
  return { ...notice, kind: column === '开标记录' ? 'other' : column.split('/')[0] };
}
