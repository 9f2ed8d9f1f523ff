import { encode } from 'iconv-lite';
import { decodeWhole } from './encoding';

const rows = '标题,招标人\n' + '青禾河堤防加固工程招标公告,临溪县水利局\n'.repeat(40);
const script = `<script>${'var a = 1;\n'.repeat(9000)}</script>`;

describe.each(['utf8', 'gb18030', 'utf16le', 'utf16be'])('%s', (encoding) => {
  it.each([
    ['a file of one short row', '标题,链接\n校舍维修,无\n'],
    ['a page that declares another charset', '<meta charset="iso-8859-1"><h1>泵站招标公告</h1>'],
    ['a page that opens with a long script', `${script}<h1>泵站招标公告</h1>`],
  ])('reads %s', (_, text) => {
    for (const addBOM of [false, true])
      expect(decodeWhole(encode(text, encoding, { addBOM }))).toBe(text);
  });
});

it.each(['utf8', 'gb18030'])('loses only the damaged character of %s', (encoding) => {
  const half = encode('工', encoding).subarray(0, 1);
  const bytes = Buffer.concat([encode(rows, encoding), half, encode(`\n${rows}`, encoding)]);
  expect(decodeWhole(bytes)).toBe(`${rows}\ufffd\n${rows}`);
});
