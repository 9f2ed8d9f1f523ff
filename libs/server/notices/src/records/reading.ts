import { maskIdNumbers, readNotice } from '@tw/notice-reader';
import type { Evidence, NoticeBody } from '@tw/vocabulary';
import { stated } from './layers';
import type { RecordColumns } from './notice-record';
import type { CleanRecord, RawBody } from './statement';

export interface RecordReading {
  /** What the title and the body say, before any column. */
  reading: RecordColumns;
  content: { raw: RawBody; body: NoticeBody; evidence: Evidence[] } | null;
}

/** Plain data in and out, and the only costly step of storing, so any thread can do it. */
export function readingOf(
  record: Pick<CleanRecord, 'title' | 'url' | 'publishedAt' | 'raw'>,
): RecordReading {
  const { title, url, publishedAt, raw } = record;
  const { facts, body, evidence } = readNotice({
    title,
    url,
    publishedAt,
    ...(raw && { [raw.format]: raw.content }),
  });

  if (raw?.format === 'html') {
    // An ID number that markup cuts into pieces shows only now. Such a page is kept as its text.
    const masked = maskIdNumbers(body.text);
    if (masked !== body.text)
      return readingOf({ ...record, raw: { format: 'text', content: masked } });
  }
  const { kind, ...rest } = facts;
  return {
    reading: stated(kind === 'other' ? rest : facts),
    content: raw && { raw, body, evidence },
  };
}
