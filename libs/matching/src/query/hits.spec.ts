import type { Span } from '@tw/vocabulary';
import fc from 'fast-check';
import { arbitraryMatchable, arbitraryQuery, queryOf } from '../testing';
import { normalise, originsIn } from '../text/normalise';
import { searchableText } from '../text/searchable';
import { hitSpans } from './hits';
import { snippetOf } from './snippet';
import { indexOfTerm, termsOf } from './terms';

const marked = (text: string, spans: Span[]) =>
  spans.map(({ start, end }) => text.slice(start, end));

it('marks hits as they were written', () => {
  const text = '𠀀 １１０ ＫＶ线路，市政府的市政工程，300㎡';
  const query = queryOf({ anyWords: ['110kv', '市政', 'm2'], ignoredPhrases: ['市政府'] });
  expect(marked(text, hitSpans(query, text))).toEqual(['１１０ ＫＶ', '市政', '㎡']);
});

it('drops every invisible character, and knows where each of the others came from', () => {
  const texts = Array.from({ length: 0x10000 }, (_, code) => `ㄱ${String.fromCharCode(code)}路`);
  const faulty = texts.filter((text) => {
    const normalised = normalise(text);
    return (
      /[\s\p{Cc}\p{Cf}\p{Cs}]/u.test(normalised) ||
      originsIn(text).starts.length !== normalised.length
    );
  });
  expect(faulty).toEqual([]);
});

it('marks a text exactly when a word counts in it', () => {
  const property = fc.property(arbitraryQuery, arbitraryMatchable, (query, { text }) => {
    const { all, any } = termsOf(query);
    const counts = [...all, ...any].some((term) => indexOfTerm(term, searchableText(text)) >= 0);
    expect(hitSpans(query, text).length > 0).toBe(counts);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

describe('a snippet', () => {
  it('is one line around the place with the most different words', () => {
    const body = `绿化${'其他'.repeat(100)}道路\n\n及绿化工程${'其他'.repeat(100)}`;
    const snippet = snippetOf(queryOf({ keywords: ['绿化', '道路'] }), body)!;
    expect(snippet.text).toMatch(/^…(其他)+道路 及绿化工程[其他]+…$/);
    expect(marked(snippet.text, snippet.hits)).toEqual(['道路', '绿化']);
  });

  it('stops short of contact details on both sides', () => {
    const snippet = snippetOf(
      queryOf({ keywords: ['绿化'] }),
      '电话13800138000，绿化科，wang@example.com',
    );
    expect(snippet?.text).toBe('…绿化科，…');
  });

  it('is absent when only titles are searched', () => {
    expect(snippetOf(queryOf({ keywords: ['绿化'], scope: 'title' }), '绿化')).toBeNull();
  });
});
