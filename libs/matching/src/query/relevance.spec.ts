import { withFalseFriends } from '@tw/vocabulary';
import { queryOf } from '../testing';
import { searchableNotice } from '../text/searchable';
import { tierOf } from './relevance';

it.each([
  ['青禾县水利设施修复工程', '', 0],
  ['青禾县水利局白鹭河水利工程', '', 0],
  ['白鹭河治理', '招标范围：堤防及水利设施。工期：90 天', 1],
  ['白鹭河治理', '招标范围：堤防。投标人须有水利资质', 3],
  ['青禾县水利局办公家具采购', '', 2],
  ['办公家具', '采购内容：青禾省水利厅的桌椅', 3],
  ['青禾水利学院食堂改造', '', 2],
  ['青禾水利咨询中心关于宣传册的公告', '', 2],
])('puts %s (%s) in tier %i for 水利', (title, text, tier) => {
  expect(tierOf(queryOf({ keywords: ['水利'] }), searchableNotice({ title, text }))).toBe(tier);
});

it('ranks by the worst placed of all words, and the best placed of any', () => {
  const texts = searchableNotice({ title: '道路工程', text: '建设内容：绿化。资质：市政' });
  expect(tierOf(queryOf({ keywords: ['道路', '绿化'] }), texts)).toBe(1);
  expect(tierOf(queryOf({ anyWords: ['道路', '市政'] }), texts)).toBe(0);
});

describe('false friends', () => {
  const dictionary = [{ word: '交通', phrases: ['交通银行', '交通费'] }];
  const ignored = (now, before?) =>
    withFalseFriends(queryOf(now), dictionary, before && queryOf(before)).ignoredPhrases;
  const started = { anyWords: ['交通'], ignoredPhrases: ['交通银行', '青禾交通'] };

  it('come with their word, and go with it', () => {
    expect(ignored({ keywords: ['交通'] })).toEqual(['交通银行', '交通费']);
    expect(ignored({ ...started, anyWords: [] }, started)).toEqual(['青禾交通']);
  });

  it('are not added to a word that was there', () => {
    expect(ignored({ ...started, keywords: ['桥'] }, started)).toEqual(started.ignoredPhrases);
  });

  it('never hide another word of the query', () => {
    expect(ignored({ keywords: ['交通', '银行'] })).toEqual(['交通费']);
    expect(ignored({ ...started, notWords: ['银行'] }, started)).toEqual(['青禾交通']);
  });
});
