import { passageFinder } from './passages';

it('gives a lot the passage that follows its name, however that is written', () => {
  const text = '一标段：300万元。十一标段：500万元。标段12：700万元。十三标段另行公告。';
  const evidence = [...text.matchAll(/\d+万元/g)].map(({ 0: words, index }) => ({
    field: 'budgetFen',
    start: index,
    end: index + words.length,
  }));
  const lots = [1, 11, 12, 13].map((number) => ({ name: `第${number}标段` }));
  const passagesOf = passageFinder({ body: { text }, evidence, lots });
  const shown = ({ name }) =>
    passagesOf('budgetFen', name).map((one) => text.slice(one.start, one.end));
  expect(lots.map(shown).map(String)).toEqual(['300万元', '500万元', '700万元', '']);
});
