import { takeLots } from './lots';

it.each([
  ['砚川灌区改造第2包至第5包中标公告', ['2', '3', '4', '5']],
  ['砚川灌区改造一标段至三标段中标公告', ['1', '2', '3']],
  ['砚川灌区改造标段1到标段3中标公告', ['1', '2', '3']],
  ['砚川灌区改造2-4标段中标公告', ['2', '3', '4']],
])('reads every lot of the range in %s', (title, lots) => {
  expect(takeLots(title)).toEqual({ lots, rest: '砚川灌区改造|中标公告' });
});

it('takes no road between two places for a range', () => {
  expect(takeLots('二标段至砚川段施工').lots).toEqual(['2']);
});
