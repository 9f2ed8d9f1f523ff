import { collection } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';

const word = z.string().trim().min(1, '请输入关键词').max(100, '关键词不能超过 100 个字');
const words = z.array(z.string());
const wordInCollection = z.object({ word, collection: collection.default('notice') });

export const completeSearchWord = call({
  method: 'POST',
  path: '/workbench/common/getAssociativeWordList',
  summary: 'Ways in which the titles of notices go on from a word',
  access: 'member',
  input: wordInCollection,
  output: words,
});

export const listSynonyms = call({
  method: 'GET',
  path: '/workbench/common/getSynonymList',
  summary: 'Other names for what a keyword names',
  access: 'member',
  input: z.object({ word }),
  output: words,
});

export const listRelatedWords = call({
  method: 'GET',
  path: '/workbench/common/getRecommendList',
  summary: 'Words that occur in titles together with a keyword',
  access: 'member',
  input: wordInCollection,
  output: words,
});

export const splitSearchPhrase = call({
  method: 'GET',
  path: '/workbench/common/getAnsjSynonymList',
  summary: 'The words of a long phrase, each with its synonyms',
  access: 'member',
  input: z.object({ word }),
  output: z.array(z.object({ word: z.string(), synonyms: words })),
});

export const listFalseFriends = call({
  method: 'GET',
  path: '/workbench/api/false-friends',
  summary: 'Keywords, each with the phrases that hold it and mean something else',
  access: 'member',
  output: z.array(z.object({ word: z.string(), phrases: words })),
});
