import { readNotice } from '..';

const readHtml = (html: string) =>
  readNotice({ title: '公告', url: 'https://ggzy.example/a/b.html', html });

describe('a body from text', () => {
  it.each([
    ['  招 标 人：&nbsp;&nbsp;青岚局\r\n\r\n　　ＡＢ＜１ ', '招 标 人： 青岚局\nＡＢ＜１'],
    ['R&D &ldquo;甲&rdquo; &#40;a<b&#41; ?x=1&copy=2', 'R&D “甲” (a<b) ?x=1&copy=2'],
    [`招标人${' '.repeat(30)}青岚局`, '招标人\n青岚局'],
    ['p{margin-top:0pt;}p.X1{text-align:justify;}招标\u200b公告', '招标公告'],
  ])('tidies %j', (text, tidy) => {
    expect(readNotice({ title: '公告', text }).body).toEqual({ text: tidy, tables: [] });
  });
});

describe('a body from HTML', () => {
  it('keeps only what a browser shows', () => {
    const { body } =
      readHtml(`<title>站名</title><style>.old{display:none}</style><script>alert(1)</script>
      <p>预<b>算</b>：<span class="a old">9</span>10万元<br>&lt;完&gt;</p><!-- 注 --><div hidden>甲</div><p style="display: none"><i>乙</i>丙</p>丁`);
    expect(body.text).toBe('预算：10万元\n<完>\n丁');
  });

  it('marks the cells of the innermost tables', () => {
    const { body } = readHtml(`<table><tr><td>前言<table>
      <tr><th colspan="2">名称</th></tr><tr><td rowspan=2><p>甲</p><p>乙</p></td><td></td></tr><tr><td> 丙 </td></tr>
      </table></td><td>后记</td></tr></table>`);
    expect(body.tables).toHaveLength(1);
    const cells = body.tables[0]!.rows.map((row) =>
      row.map(({ start, end, ...spans }) => ({ words: body.text.slice(start, end), ...spans })),
    );
    expect(cells).toEqual([
      [{ words: '名称', colSpan: 2 }],
      [{ words: '甲\n乙', rowSpan: 2 }, { words: '' }],
      [{ words: '丙' }],
    ]);
  });

  it('lists links to files, with absolute http(s) addresses only', () => {
    const { facts } =
      readHtml(`<a href="../f/1.pdf">招标文件</a><a href="/f/1.pdf">重复</a><a href="/">首页</a>
      <a href="javascript:get('2.pdf')">图纸.pdf</a><a href="file:///3.doc">清单.doc</a><a class="bizDownload" id="A1" href="">清单.zip</a>`);
    expect(facts.attachments).toEqual([
      { name: '招标文件', url: 'https://ggzy.example/f/1.pdf' },
      { name: '清单.zip', url: 'https://download.ccgp.gov.cn/oss/download?uuid=A1' },
    ]);
  });

  it('loses no text under thousands of unclosed tags', () => {
    expect(readHtml('<font>甲'.repeat(3000)).body.text).toBe('甲'.repeat(3000));
  });
});
