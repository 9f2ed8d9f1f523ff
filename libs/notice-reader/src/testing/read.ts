import { shanghaiMinute } from '@tw/vocabulary';
import { readNotice } from '../read-notice';

const publishedAt = Date.parse('2026-03-01T09:00:00+08:00');

export const readText = (text: string, title = '青岚河整治工程招标公告') =>
  readNotice({ title, url: null, publishedAt, text });

export const factsOf = (text: string, title?: string) => readText(text, title).facts;

export const minuteOf = (instant: number | null) =>
  instant === null ? null : shanghaiMinute(instant);
export const yuanOf = (fen: number | null) => (fen === null ? null : fen / 100);
