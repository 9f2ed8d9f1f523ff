import { blocksOf, piecesOf } from './blocks';

it('cuts a long body at line ends, around its tables, and loses no text', () => {
  const line = `${'字'.repeat(99)}\n`;
  const text = `${line.repeat(70)}甲\t乙\n尾`;
  const table = { start: 7000, end: 7003, rows: [[{ start: 7000, end: 7001 }]] };
  const blocks = blocksOf({ text, tables: [table] });
  expect(blocks.map(({ start }) => start)).toEqual([0, 3100, 6100, 7000, 7004]);
  expect(blocks.map(({ start, end }) => text.slice(start, end).trimEnd()).join('\n')).toBe(text);
});

it('gives each piece of a stretch the marks that cover it, where marks overlap or run past it', () => {
  const [evidence, hit] = [
    { start: 0, end: 14 },
    { start: 12, end: 16 },
  ];
  expect(piecesOf({ start: 10, end: 20 }, [evidence, hit])).toEqual([
    { start: 10, end: 12, marks: [evidence] },
    { start: 12, end: 14, marks: [evidence, hit] },
    { start: 14, end: 16, marks: [hit] },
    { start: 16, end: 20, marks: [] },
  ]);
});
