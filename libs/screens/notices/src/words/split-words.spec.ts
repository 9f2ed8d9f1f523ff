import { splitWords } from './split-words';

it.each([
  '道路，桥梁',
  '道路\t桥梁\r\n',
  '道路/桥梁',
  '道路\\桥梁',
  '道路+桥梁',
  '"道路","桥梁"',
  '“道路”“桥梁”',
])('splits %j', (list) => expect(splitWords(list)).toEqual(['道路', '桥梁']));

it.each(['10/0.4kV', 'C++', '"', '青禾建设（江苏）有限公司', '“四好”农村路'])(
  'keeps %s whole',
  (word) => expect(splitWords(word)).toEqual([word]),
);
