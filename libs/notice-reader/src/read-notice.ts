import type { Evidence, NoticeBody, NoticeFacts } from '@tw/contract';
import { htmlBody } from './body/html-body';
import { plainBody } from './body/plain-body';
import { emptyFacts } from './empty-facts';
import { electRegion } from './regions/region-vote';
import { parseIndustry } from './terms/industries';
import { parseKind } from './terms/kinds';
import { parseMethod } from './terms/methods';
import { parseWorkType } from './terms/work-types';

/** Goes up whenever the same notice would be read differently, so that stored readings can be renewed. */
export const readerVersion = 1;

export interface NoticeSource {
  title: string;
  url?: string | null;
  publishedAt?: number | null;
  text?: string | null;
  /** Read in place of `text` when both are given. */
  html?: string | null;
}

export interface Reading {
  facts: NoticeFacts;
  body: NoticeBody;
  evidence: Evidence[];
}

export function readNotice({ title, url = null, text, html }: NoticeSource): Reading {
  const { body, attachments } = html
    ? htmlBody(html, url)
    : { body: plainBody(text ?? ''), attachments: [] };
  const facts: NoticeFacts = {
    ...emptyFacts(),
    ...electRegion([
      { text: title, weight: 4 },
      { text: body.text.slice(0, 500), weight: 1 },
    ]),
    kind: parseKind(title) ?? 'other',
    industry: parseIndustry(title),
    workType: parseWorkType(title),
    method: parseMethod(title),
    attachments,
  };
  return { facts, body, evidence: [] };
}
