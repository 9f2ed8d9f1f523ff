import type { NoticeQuery } from './notice-query';

/** A word, and the phrases that hold it but mean something else: 市政 and 市政府. */
export interface FalseFriends {
  word: string;
  phrases: string[];
}

type Words = Pick<NoticeQuery, 'keywords' | 'anyWords' | 'notWords' | 'ignoredPhrases'>;

const mostIgnored = 100;
const noWords: Words = { keywords: [], anyWords: [], notWords: [], ignoredPhrases: [] };

const folded = (text: string) => text.normalize('NFKC').toLowerCase();

/** An ignored phrase hides every word in it, so 交通银行 is left alone where the query also names 银行. */
function phrasesFor(query: Words, dictionary: FalseFriends[]) {
  const phrasesOf = (word: string) =>
    dictionary.find((entry) => folded(entry.word) === folded(word))?.phrases ?? [];
  const sought = [...query.keywords, ...query.anyWords];
  const named = [...sought, ...query.notWords];
  return sought
    .flatMap(phrasesOf)
    .filter((phrase) =>
      named.every(
        (word) => !folded(phrase).includes(folded(word)) || phrasesOf(word).includes(phrase),
      ),
    );
}

/**
 * The query with the false friends of its new words ignored, and those of its former words no
 * longer. A phrase that the member has taken out stays out for as long as its word stays.
 */
export function withFalseFriends<Query extends Words>(
  query: Query,
  dictionary: FalseFriends[],
  before = noWords,
): Query {
  const [was, is] = [phrasesFor(before, dictionary), phrasesFor(query, dictionary)];
  const kept = query.ignoredPhrases.filter(
    (phrase) => !was.includes(phrase) || is.includes(phrase),
  );
  const added = is.filter((phrase) => !was.includes(phrase));
  return { ...query, ignoredPhrases: [...new Set([...kept, ...added])].slice(0, mostIgnored) };
}
