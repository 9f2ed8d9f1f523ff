import type { Evidence, NoticeBody, NoticeFacts } from '@tw/vocabulary';
import { htmlBody } from './body/html-body';
import { plainBody } from './body/plain-body';
import { readFacts } from './read-facts';
import { createHaystack } from './haystack/haystack';

/** Goes up whenever the same notice would be read differently, so that stored readings can be renewed. */
export const readerVersion = 4;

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

export function readNotice({
  title,
  url = null,
  publishedAt = null,
  text,
  html,
}: NoticeSource): Reading {
  const { body, attachments } = html
    ? htmlBody(html, url)
    : { body: plainBody(text ?? ''), attachments: [] };
  const { facts, evidence } = readFacts(createHaystack(body), {
    title: title.slice(0, 1000),
    url,
    publishedAt,
  });
  facts.attachments = attachments;
  return { facts, body, evidence };
}
