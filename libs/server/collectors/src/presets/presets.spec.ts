import { startCollectors } from '../testing';
import { startLocalSite } from '../testing/local-site';
import { sourcePresets } from './catalogue';

const title = '青川大道改造工程';
const day = '2026-03-05';
const text = `<p>本项目已具备招标条件，现对其施工进行公开招标，欢迎合格的投标人参加。</p><p>招标人：青川城市建设有限公司</p>`;
const page = (body) => `<html><body>${body}</body></html>`;
const json = JSON.stringify;

let t;
beforeAll(async () => (t = await startCollectors()));

/** How the first notice of a preset is read, from a local site whose answers are chosen by a part of the request. */
async function firstNotice(name, answers) {
  const site = await startLocalSite(
    (path, _form, body) =>
      Object.entries<string>(answers).find(([part]) => `${path} ${body}`.includes(part))?.[1],
  );
  await t.collectors.sources.save(name, { ...sourcePresets[name], address: site.address });
  const [reading] = (await t.collectors.sources.preview(name)).readings;
  return { ...reading, url: reading.url.replace(site.address, '') };
}

// Each site's answers are invented, in the shape that its entry rests on.
it.each([
  [
    'tianjin',
    '/n/1.jhtml',
    {
      '"channelIds":["82322"]': json({
        totalElements: 1,
        content: [{ title, url: '/n/1.jhtml', releaseTime: Date.parse(day) }],
      }),
      '/n/1': page(text),
    },
  ],
  [
    'neimenggu',
    '/jyxx/index_24.html?id=k1',
    {
      searchPublish: json({
        data: {
          data: [
            {
              noticeName: title,
              noticeTypeName: '招标公告',
              noticeSendTime: day,
              sourceDataKey: 'k1',
              transactionTypeCode: 'engineering_construction',
            },
          ],
        },
      }),
      'sourceDataKey=k1': json({ data: { dealContent: { noticeContent: text } } }),
    },
  ],
  [
    'jilin',
    '/n/1.html',
    {
      'prepage=50': `result(${json({ datas: [{ title, docpuburl: '/n/1.html', timestamp: '2026.03.05 09:00:00', iType: '招标公告' }] })});`,
      '/n/1': page(text),
    },
  ],
  [
    'hunan',
    '/#/resources/transactionDetail/construction?bidSectionId=s1&regionCode=430100',
    {
      listByFile: json({
        data: {
          total: 1,
          records: [
            {
              bidSectionName: title,
              noticeSendTime: day,
              bidSectionId: 's1',
              regionCode: '430100',
            },
          ],
        },
      }),
      'sectionId=s1': json({ data: { noticeList: [{ noticeContent: text }] } }),
    },
  ],
  [
    'guangdong',
    '/ggzy-portal/#/new/jygg/v3/A?noticeId=n1&projectCode=p1&bizCode=3C14&siteCode=440100&publishDate=20260305090000&classify=A01',
    {
      '"publishStartTime":"20260305000000"': json({
        data: {
          pageData: [
            {
              noticeTitle: title,
              edition: 'v3',
              noticeId: 'n1',
              projectCode: 'p1',
              tradingProcess: '3C14',
              siteCode: '440100',
              publishDate: '20260305090000',
              projectType: 'A01',
            },
          ],
        },
      }),
      'singleNode?siteCode=440100': '{"errcode":0,"data":1234567890123456789}',
      'nodeId=1234567890123456789&version=v3': json({
        data: { tradingNoticeColumnModelList: [{ richtext: null }, { richtext: text }] },
      }),
    },
  ],
  [
    'linyi',
    '/n/1.html',
    {
      getFullTextDataNew: json({
        content: json({
          result: {
            totalcount: 1,
            records: [
              { title, linkurl: '/n/1.html', webdate: day, categoryname: '招标公告/资审公告' },
            ],
          },
        }),
      }),
      '/n/1': page(text),
    },
  ],
  [
    'nantong',
    '/n/1.html',
    {
      [encodeURIComponent('"pageIndex":0')]: json({
        Table: [{ title, infourl: '/n/1.html', infodate: day }],
      }),
      '/n/1': page(text),
    },
  ],
  [
    'hefei',
    '/jyxx/002001/002001001/20260305/i1.html',
    {
      hfggzy: json({ custom: json({ infoList: [{ title, infoid: 'i1', infodate: day }] }) }),
      'i1.html': page(text),
    },
  ],
  [
    'wenzhou',
    '/col/art/1.html',
    {
      'build/unit': json({
        data: {
          html: `<ul><li><a href="/col/art/1.html">${title}</a><span>${day}</span></li></ul>`,
        },
      }),
      '/art/1': page(text),
    },
  ],
  [
    'beijing',
    '/jyxxggjtbyqs/20260305/1.html',
    {
      'index.html': page(
        `<a href="/jyxxggjtbyqs/index.html" title="招标公告">招标公告</a><a href="/jyxxggjtbyqs/20260305/1.html" title="${title}">青川…</a>`,
      ),
      '/1.html': page(text),
    },
  ],
  [
    'shanghai',
    '/jyxxgcgg/1?cExt=&isIndex=',
    {
      'pageNo=1': page(
        `<ul><li onclick="window.open('/jyxxgcgg/1?cExt=&isIndex=')"><span class="cs-span2">${title}</span><span>${day}</span></li></ul>`,
      ),
      '/1?': page(text),
    },
  ],
  [
    'shandong',
    '/n/1.jhtml',
    {
      'queryContent_1-': page(
        `<ul><li><a href="/n/1.jhtml">${title}</a><div class="list-times">${day}</div></li></ul>`,
      ),
      '/n/1': page(text),
    },
  ],
  [
    'shanxi',
    '/f/new/notice/1/a1',
    {
      'list/11': page(
        `<table><tr><td><a href="/f/new/notice/1/a1" title="${title}">青川…</a></td><td>${day}</td></tr></table>`,
      ),
      '/a1': page(text),
    },
  ],
  [
    'anhui',
    '/jsgc/newDetail?guid=g1',
    {
      'currentPage=1': page(
        `<ul><li class="list-item"><a href="/jsgc/newDetail?guid=g1"><span class="area">【青川】</span><span class="title">${title}</span><span class="date">${day}</span></a></li></ul>`,
      ),
      'guid=g1&bulletinNature=1&type=tender': text,
    },
  ],
  [
    'chongqing',
    '/trade/014001/a1',
    {
      'pageNum=1': page(
        `<ul><li><div><a href="/trade/014001/a1">${title}</a></div>${day}</li></ul>`,
      ),
      '/a1': page(text),
    },
  ],
  [
    'suzhou',
    '/jyxx/003001/003001001/20260305/a1.html',
    {
      tradeInfo: page(
        `<table><tr><td><a href="/jyxx/003001/003001001/20260305/a1.html">${title}</a></td><td>${day}</td></tr><tr><td><a href="{{infourl}}">{{title}}</a></td></tr></table>`,
      ),
      '/a1': page(text),
    },
  ],
  [
    'chinacoal',
    '/cms/channel/ywgg1gc/1.htm',
    {
      'index.htm': page(
        `<ul id="list1"><li><a href="/cms/channel/ywgg1gc/1.htm" title="${title}">青川…<em>${day}</em></a></li></ul>`,
      ),
      '/1.htm': page(text),
    },
  ],
])('reads a notice of %s', async (name, url, answers) => {
  expect(await firstNotice(name, answers)).toMatchObject({
    title,
    url,
    kind: 'tender',
    buyer: '青川城市建设有限公司',
    publishedAt: expect.stringContaining(day),
  });
});

it("keeps the title, link and column's kind of a site whose text cannot be had", async () => {
  const list = `<div><p onclick="window.open('/jyxxgcgg/1.jhtml')"><span></span><span>${title}</span></p><p>${day}</p></div>`;
  expect(await firstNotice('xizang', { 'jyxxgcgg.jhtml': page(list) })).toMatchObject({
    title,
    url: '/jyxxgcgg/1.jhtml',
    kind: 'tender',
    province: '西藏自治区',
    publishedAt: expect.stringContaining(day),
  });
});

it("asks the national platform for central enterprises, and reads each notice's own region", async () => {
  const record = {
    title: `宜昌市${title}招标公告`,
    url: '/html/a/1.html',
    provinceText: '央企招投标',
  };
  const list = json({ code: 200, data: { total: 1, size: 20, current: 1, records: [record] } });
  const notice = page(`<div id="mycontent">${text}</div>`);
  expect(
    await firstNotice('ggzy-central', { 'SOURCE_TYPE=2': list, '/html/b/': notice }),
  ).toMatchObject({ province: '湖北省', city: '宜昌市' });
});
