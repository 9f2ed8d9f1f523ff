import { distinct } from '@tw/vocabulary';
import type { StoredNotice } from './stored-notice';

/** The body, and after it the names and the number that only a column or a correction gives. */
export function searchedText({ title, facts }: Pick<StoredNotice, 'title' | 'facts'>, body = '') {
  const bidders = [...facts.awards, ...facts.candidates].flatMap(({ members }) => members);
  const unsaid = distinct([...bidders, facts.buyer, facts.agent, facts.projectNo]).filter(
    (words) => !body.includes(words) && !title.includes(words),
  );
  // Matching passes over white space, and no word is to run from one name into the next.
  return [body, ...unsaid].filter(Boolean).join(' ｜ ');
}
