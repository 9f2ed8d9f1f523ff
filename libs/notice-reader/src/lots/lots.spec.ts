import { plainBody } from '../body/plain-body';
import { createHaystack } from '../haystack/haystack';
import { factsOf } from '../testing/read';
import { readLotMap } from './lot-map';
import { lotMentionsIn } from './lot-mentions';

const lotsAt = (text, words, title = '青岚河整治工程招标公告') => {
  const start = text.indexOf(words);
  const map = readLotMap(createHaystack(plainBody(text)), title);
  return map.at({ start, end: start + words.length }).join();
};

it.each([
  ['第三至五、十九标段', '3,4,5,19'],
  ['第一百一十三标段', '113'],
  ['一标段和二标段', '1,2'],
  ['1标段、8-10标段', '1,8,9,10'],
  ['001第1标段~003第3标段', '1,2,3'],
  ['四、一标段', '1'],
  ['一二标段', '1,2'],
  ['200包二', '2'],
  ['不得参加同一标段', ''],
  ['标项二', '2'],
  ['A、B包', 'A,B'],
  ['Ⅱ标段', '2'],
  ['共3个标段,施工总承包三级,包括2项', ''],
  ['4标段(包)划分:不分标段', ''],
  ['施工标段:90日历天', ''],
])('numbers the lots of %s', (words, numbers) => {
  expect(
    lotMentionsIn(words)
      .flatMap((one) => one.numbers)
      .join(),
  ).toBe(numbers);
});

it('ends a heading with its numbered section', () => {
  const text = '3.1 一标段：\n（1）甲项\n（2）乙项\n3.2 二标段：\n（1）丙项\n3.3 丁项';
  expect(['乙项', '丙项', '丁项'].map((words) => lotsAt(text, words))).toEqual(['1', '2', '']);
});

it('takes what follows a list of lots to be said of them all', () => {
  const text = '一标段：东段管网\n二标段：西段管网\n工期：60天';
  expect(['西段', '工期'].map((words) => lotsAt(text, words))).toEqual(['2', '']);
});

it('takes a lot that follows its serial number for a heading', () => {
  const { lots } = factsOf('本次招标为：\n001第一标段：东段管网；\n002第二标段：西段管网。');
  expect(lots.map(({ name }) => name)).toEqual(['第1标段', '第2标段']);
});

it('gives a value the lot in brackets after it', () => {
  expect(lotsAt('保证金：2万元（一标段），3万元（二标段）。', '3万元')).toBe('2');
});

it('finds the numbered lots that 施工标段 and 监理标段 mean', () => {
  const text =
    '1、一标段：东段；二标段：西段；三标段：监理。\n2、施工标段：甲项\n3、监理标段：乙项';
  expect(['甲项', '乙项'].map((words) => lotsAt(text, words))).toEqual(['1,2', '3']);
});

it.each([
  ['青岚河整治工程招标公告', ['第1标段', '第2标段']],
  ['青岚河整治工程二标段招标公告', ['第2标段']],
  ['青岚河整治工程第1、2标段-招标公告-第一标段', ['第1标段']],
  ['青岚河整治工程-招标公告-2', ['第2标段']],
])('gives %s its lots', (title, names) => {
  const { lots } = factsOf('一标段：东段管网\n二标段：西段管网', title);
  expect(lots.map(({ name }) => name)).toEqual(names);
});

it('does not put a call for one unnamed lot in lots', () => {
  expect(factsOf('标段1：东段管网', '青岚河整治工程施工招标公告').lots).toEqual([]);
});
