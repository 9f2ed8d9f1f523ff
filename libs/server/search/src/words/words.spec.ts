import {
  completeSearchWord,
  listRelatedWords,
  listSuggestedSearches,
  listSynonyms,
  listTradeWords,
  splitSearchPhrase,
} from '@tw/contract';
import { startSearch } from '../testing';

let app: Awaited<ReturnType<typeof startSearch>>;
let member: { token: string };

beforeAll(async () => {
  app = await startSearch();
  member = await app.addMember();
  const titles = [
    '青禾市污水管网改造工程',
    '白鹭镇污水管网建设项目',
    '松溪村污水管网工程',
    '桐湾县污水泵站工程',
    '芦湾镇污水泵站扩建',
    '云岭小学教学楼工程',
    '青禾市政府家具采购',
    '白鹭市政府食堂维修',
  ];
  await app.addSearchable(titles.map((title) => ({ title })));
});

it('completes a word as titles go on from it', async () => {
  expect(await app.call(completeSearchWord, { word: '污水' }, member)).toEqual([
    '污水管网',
    '污水泵站',
  ]);
  expect(await app.call(completeSearchWord, { word: '"*' }, member)).toEqual([]);
});

it('relates the words that share its titles, but not the procedure', async () => {
  expect(await app.call(listRelatedWords, { word: '污水' }, member)).toEqual(['管网', '泵站']);
});

it('suggests the trades of the newest titles', async () => {
  expect(await app.call(listSuggestedSearches, {}, member)).toEqual(['污水', '管网', '泵站']);
});

it('offers synonyms whatever the width and case of the word', async () => {
  expect(await app.call(listSynonyms, { word: 'ｅｐｃ' }, member)).toEqual([
    '工程总承包',
    '设计施工总承包',
  ]);
  expect(await app.call(listSynonyms, { word: '青禾' }, member)).toEqual([]);
});

it('splits a phrase into words with their synonyms', async () => {
  expect(await app.call(splitSearchPhrase, { word: '河道的清淤' }, member)).toEqual([
    { word: '河道', synonyms: [] },
    { word: '清淤', synonyms: ['疏浚'] },
  ]);
});

it('offers works, goods and services by trade, each word once', async () => {
  const tree = await app.call(listTradeWords, {}, member);
  expect(tree.map(({ name }) => name)).toEqual(['工程', '货物', '服务']);
  expect(tree[0].children).toContainEqual({
    name: '市政',
    children: expect.arrayContaining(['管网']),
  });
  const words = tree.flatMap((trade) => trade.children.flatMap((group) => group.children));
  expect(words).toEqual([...new Set(words)]);
});
