import { endpoint } from '@tw/api';
import { listRelatedWords, listSynonyms } from '@tw/contract';
import type { FilterProps } from '@tw/notice-screens';
import type { NoticeQuery } from '@tw/vocabulary';
import { Offers } from './offers';

const { useQuery: useSynonyms } = endpoint(listSynonyms).query({ quiet: true });
const { useQuery: useRelated } = endpoint(listRelatedWords).query({ quiet: true });

/** The query with a synonym accepted beside the word, which so becomes one of the any-of words. */
const widened = (query: NoticeQuery, word: string, synonym: string): NoticeQuery => ({
  ...query,
  keywords: query.keywords.filter((keyword) => keyword !== word),
  anyWords: [...new Set([...query.anyWords, word, synonym])],
});

/** Synonyms that would widen the search and related words that would narrow it. Neither is ever added unasked. */
export function WordOffers({ query, onChange }: FilterProps) {
  const { collection, keywords, anyWords } = query;
  // A query has one any-of list, so once that is in use only its words can be widened.
  const word = anyWords[0] ?? keywords.at(-1) ?? '';
  const { currentData: synonyms = [] } = useSynonyms({ word });
  const { currentData: related = [] } = useRelated({ word, collection });
  const unused = (words: string[]) =>
    words.filter((other) => ![...keywords, ...anyWords, ...query.notWords].includes(other));

  return (
    <>
      <Offers
        label="同义"
        offers={unused(synonyms).map((synonym) => ({
          text: `+${synonym}`,
          title: `含“${word}”或“${synonym}”的都算`,
          onTake: () => onChange(widened(query, word, synonym)),
        }))}
      />
      <Offers
        label="相关"
        offers={unused(related).map((other) => ({
          text: other,
          title: `只看同时含“${other}”的`,
          onTake: () => onChange({ ...query, keywords: [...keywords, other] }),
        }))}
      />
    </>
  );
}
