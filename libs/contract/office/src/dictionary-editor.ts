import { call, edit, forDataEditors } from '@tw/contract';
import { id, optionalLine, page, paging, requiredLine } from '@tw/vocabulary';
import { z } from 'zod';

const dictionaries = '/workbench/backend/dictDetail';
const falseFriends = '/workbench/backend/false-friends';
const synonyms = '/workbench/backend/synonyms';

const itemDraft = z.object({
  dictName: z.literal('item_amount', '没有这个字典'),
  label: requiredLine('名称', 20),
  value: requiredLine('取值', 40),
  position: z.number('请填写排序').int().min(0).max(9999, '排序不能超过 9999'),
});

export const addDictDetail = call({
  ...forDataEditors,
  method: 'POST',
  path: dictionaries,
  audit: 'dictionary.add',
  summary: 'Adds an item to a dictionary',
  input: itemDraft,
  output: z.object({ id }),
});

export const updateDictDetail = edit({
  ...forDataEditors,
  method: 'PUT',
  path: dictionaries,
  audit: 'dictionary.update',
  summary: 'Replaces an item of a dictionary',
  input: itemDraft.extend({ id }),
});

export const removeDictDetail = call({
  ...forDataEditors,
  method: 'DELETE',
  path: `${dictionaries}/{id}`,
  audit: 'dictionary.remove',
  summary: "Removes an item, unless it is its dictionary's last",
  input: z.object({ id }),
});

const groupId = z.object({ id: z.number().int().min(0).max(2_000_000_000) });
const groupDraft = z.object({
  words: z.array(requiredLine('同义词', 30)).max(30, '一组最多 30 个词'),
});

export const listSynonymGroups = call({
  ...forDataEditors,
  method: 'GET',
  path: synonyms,
  summary: 'Groups of words that name one thing, newest first',
  input: z.object({ ...paging, search: optionalLine('查找内容', 100).default('') }),
  output: page(groupId.extend({ words: z.array(z.string()) })),
});

export const addSynonymGroup = call({
  ...forDataEditors,
  method: 'POST',
  path: synonyms,
  audit: 'synonyms.add',
  summary: 'Adds a group of two or more words',
  input: groupDraft,
  output: groupId,
});

export const updateSynonymGroup = edit({
  ...forDataEditors,
  method: 'PUT',
  path: `${synonyms}/{id}`,
  audit: 'synonyms.update',
  summary: "Replaces a group's words",
  input: groupDraft.extend(groupId.shape),
  merges: { lists: { words: String } },
});

export const removeSynonymGroup = call({
  ...forDataEditors,
  method: 'DELETE',
  path: `${synonyms}/{id}`,
  audit: 'synonyms.remove',
  summary: 'Removes a group',
  input: groupId,
});

const friendsDraft = z.object({
  word: requiredLine('关键词', 30),
  phrases: z
    .array(requiredLine('短语', 30))
    .min(1, '至少要有一个短语')
    .max(20, '一个词最多 20 个短语'),
});

export const listFalseFriendEntries = call({
  ...forDataEditors,
  method: 'GET',
  path: falseFriends,
  summary: 'Keywords with the phrases that the workbench ignores for them, newest first',
  input: z.object({ ...paging, search: optionalLine('查找内容', 100).default('') }),
  output: page(z.object({ id, word: z.string(), phrases: z.array(z.string()) })),
});

export const addFalseFriends = call({
  ...forDataEditors,
  method: 'POST',
  path: falseFriends,
  audit: 'falseFriends.add',
  summary: 'Adds a keyword with its phrases',
  input: friendsDraft,
  output: z.object({ id }),
});

export const updateFalseFriends = edit({
  ...forDataEditors,
  method: 'PUT',
  path: `${falseFriends}/{id}`,
  audit: 'falseFriends.update',
  summary: "Replaces a keyword's phrases",
  input: friendsDraft.pick({ phrases: true }).extend({ id }),
  merges: { lists: { phrases: String } },
});

export const removeFalseFriends = call({
  ...forDataEditors,
  method: 'DELETE',
  path: `${falseFriends}/{id}`,
  audit: 'falseFriends.remove',
  summary: 'Removes a keyword with its phrases',
  input: z.object({ id }),
});
