import { readDetailPage } from './detail-page';
import { loadPage } from './load-page';

const terms = '<p>本项目已由青川县发展改革局批准建设，资金已经落实，现对施工进行公开招标。</p>';

function read(middle: string, head = '') {
  const page = `${head}<div class="top-nav"><a href="/">首页</a> 欢迎访问</div><div>${middle}</div>
    <div class="footer">主办：青川县公共资源交易中心 版权所有 地址：青川县云溪路一号 工程项目咨询电话见各公告</div>`;
  return readDetailPage(loadPage(page)!, {}, 'http://jy.test/gg/1.html');
}

it('finds a notice and its files without a selector', () => {
  const found = read(
    `<p>分享到</p><div>${terms.repeat(3)}</div><a href="a.pdf">招标文件</a>`,
    '<meta name="pubdate" content="2026-03-02 12:00:00">',
  );
  expect(found).toEqual({
    publishedAt: '2026-03-02',
    html: `<div>${terms.repeat(3)}<p><a href="http://jy.test/gg/a.pdf">招标文件</a></p></div>`,
  });
});

it('keeps the facts that stand beside a long table', () => {
  const html = read(`<p>招标人：青川县水利局</p><table><tr><td>${terms.repeat(9)}</table>`)?.html;
  expect(html).toContain('青川县水利局');
});

it('keeps a link to a notice that is a PDF in a frame', () => {
  expect(read('<iframe src="/f/1.pdf"></iframe>')?.html).toContain('http://jy.test/f/1.pdf');
});

it.each([
  '<h1>青川县云溪渡槽加固工程施工招标公告</h1><div id="app"></div>',
  '<p>您要查看的招标公告不存在或已删除，请返回公告列表重新选择，或联系交易中心。</p>',
  '<p>为保障招标采购信息的安全，请在下方输入验证码，通过之后即可继续浏览本项目。</p>',
])('takes no furniture for the notice in %s', (middle) => expect(read(middle)).toBeNull());
