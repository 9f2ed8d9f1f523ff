import { type JsonSite, listsOf } from './families';
import { openSites, threeStages } from './preset';

const site = openSites('works');

/** A notice that comes as JSON from one GET. */
export const noticeAt = (path: string, html: string): JsonSite['notice'] => ({
  from: 'request',
  request: { path },
  fields: { html },
});

const guangdongCities = '01 02 03 04 05 06 07 08 09 12 13 14 15 16 17 18 19 20 51 52 53';
const guangdongNotices = '/ggzy-portal/center/apis/trading-notice/new';
const yunnanWorks = '/ynggfwpt-home-api/jyzyCenter/jyInfo/gcjs';

/** Provincial platforms with a JSON interface of their own. */
export const worksJson = [
  site('tianjin', '天津市公共资源交易平台', '天津', 'bidCollect', {
    type: 'json',
    address: 'https://ggzy.zwfwb.tj.gov.cn',
    lists: listsOf(['82322', '82324', '82323']),
    request: {
      path: '/content/pageContent',
      json: {
        pageNo: '{page}',
        count: '{size}',
        orderBy: '27',
        isNew: true,
        channelIds: ['{code}'],
      },
    },
    pageSize: 10,
    rows: 'content',
    total: 'totalElements',
    fields: { title: '{title}', url: '{url}', publishedAt: '{releaseTime}' },
    kinds: threeStages,
    note: '不含变更公告。',
  }),
  site('neimenggu', '内蒙古公共资源交易网', '内蒙古', 'bidCollect', {
    type: 'json',
    address: 'https://ggzyjy.nmg.gov.cn',
    lists: listsOf(['招标公告', '中标候选人公示', '中标结果公告']),
    request: {
      path: '/trssearch/openSearch/searchPublishResource',
      query: { pageNum: '{page}', pageSize: '{size}', noticeTypeName: '{code}' },
    },
    pageSize: 10,
    rows: 'data.data',
    fields: {
      title: '{noticeName}',
      url: '/jyxx/index_{transactionTypeCode:engineering_construction=24,*=39}.html?id={sourceDataKey}',
      publishedAt: '{noticeSendTime}',
      kind: '{noticeTypeName}',
    },
    notice: noticeAt(
      '/trssearch/openSearch/getPublishResourceDealContent?sourceDataKey={id}',
      '{data.dealContent.noticeContent}',
    ),
    note: '不含变更公告。',
  }),
  site('liaoning', '辽宁省公共资源交易中心', '辽宁', 'bidCollect', {
    type: 'json',
    address: 'https://ggzy.ln.gov.cn',
    lists: listsOf(['149559', '149561', '149562']),
    request: {
      path: '/was5/web/search',
      query: {
        channelid: 219677,
        page: '{page}',
        perpage: '{size}',
        searchword: "DOCCHANNEL='{code}'",
      },
    },
    pageSize: 15,
    rows: 'datas',
    fields: { title: '{DOCTITLE}', url: '{DOCPUBURL}', publishedAt: '{DOCRELTIME}' },
    kinds: threeStages,
    note: '只有省本级项目，不含变更公告。',
  }),
  site('jilin', '吉林省公共资源交易公共服务平台', '吉林', 'bidCollect', {
    type: 'json',
    address: 'https://was.jl.gov.cn',
    noticeHost: 'www.jl.gov.cn',
    request: {
      path: '/was5/web/search',
      query: {
        channelid: 237687,
        page: '{page}',
        prepage: '{size}',
        searchword: "modal<>3 and gtitle<>'' and gtitle<>'null'",
        callback: 'result',
      },
    },
    pageSize: 50,
    rows: 'datas',
    fields: { title: '{title}', url: '{docpuburl}', publishedAt: '{timestamp}', kind: '{iType}' },
    note: '各类交易的公告混在一个列表里。',
  }),
  site('hubei', '湖北省公共资源交易电子服务系统', '湖北', 'bidCollect', {
    type: 'json',
    address: 'https://www.hbggzyfwpt.cn',
    everyMinutes: 30,
    request: { path: '/jyxxAjax/jsgcZbgg', form: { pageSize: '{size}', area: '' } },
    pageSize: 100,
    maxPages: 1,
    rows: 'jsgcZbggList',
    fields: {
      title: '{bulletinName}',
      url: '/jyxx/jsgcZbggDetail?guid={tenderBulletinGuid|guid}',
      publishedAt: '{bulletinIssueTime}',
    },
    notice: noticeAt('/jyxxAjax/jsgcZbggDetail?guid={guid}', '{tender.bulletinContent}'),
    kinds: ['tender'],
    note: '只有招标公告，且只能取得最新的 100 条。',
  }),
  site('hunan', '湖南省公共资源交易服务平台', '湖南', 'bidCollect', {
    type: 'json',
    address: 'https://www.hnsggzy.com',
    request: {
      path: '/tradeApi/constructionTender/listByFile',
      query: { notice: 0, current: '{page}', size: '{size}' },
    },
    rows: 'data.records',
    total: 'data.total',
    fields: {
      title: '{bidSectionName|tenderProjectName}',
      url: '/#/resources/transactionDetail/construction?bidSectionId={bidSectionId}&regionCode={regionCode}',
      publishedAt: '{noticeSendTime}',
      region: '{regionCode}',
    },
    notice: noticeAt(
      '/tradeApi/constructionNotice/getBySectionId?sectionId={bidSectionId}',
      '{data.noticeList.0.noticeContent}',
    ),
    kinds: ['tender'],
    note: '只有招标公告：一个标段的各类公告共用一个网址。',
  }),
  site('guangdong', '广东省公共资源交易平台', '广东', 'bidCollect', {
    type: 'json',
    address: 'https://ygp.gdzwfw.gov.cn',
    everyMinutes: 240,
    delaySeconds: 5,
    // The province's own code gives nothing.
    lists: guangdongCities
      .split(' ')
      .flatMap((city) => ['3C14', '3C51', '3C52'].map((stage) => ({ city: `44${city}00`, stage }))),
    request: {
      path: '/ggzy-portal/search/v2/items',
      json: {
        type: 'trading-type',
        siteCode: '{city}',
        secondType: 'A',
        tradingProcess: '{stage}',
        pageNo: '{page}',
        pageSize: '{size}',
        publishStartTime: '{from:YYYYMMDDHHmmss}',
        publishEndTime: '{to:YYYYMMDDHHmmss}',
      },
    },
    pageSize: 50,
    rows: 'data.pageData',
    fields: {
      title: '{noticeTitle}',
      url: '/ggzy-portal/#/new/jygg/{edition}/A?noticeId={noticeId}&projectCode={projectCode}&bizCode={tradingProcess}&siteCode={regionCode|siteCode}&publishDate={publishDate}&classify={projectType}',
      publishedAt: '{publishDate}',
      region: '{regionCode|siteCode}',
      buyer: '{projectOwner}',
    },
    notice: {
      from: 'request',
      pattern: '/jygg/{edition}/',
      first: {
        path: `${guangdongNotices}/singleNode?siteCode={siteCode}&tradingType=A&bizCode={bizCode}&classify={classify}`,
      },
      request: {
        path: `${guangdongNotices}/detail?nodeId={first.data|first}&version={edition}&tradingType=A&noticeId={noticeId}&bizCode={bizCode}&projectCode={projectCode}&siteCode={siteCode}`,
      },
      fields: { html: '{data.tradingNoticeColumnModelList.*.richtext}' },
    },
    note: '逐个地市查询。请求过快会被限流。',
  }),
  site('guizhou', '贵州省招标投标公共服务平台', '贵州', 'bidCollect', {
    type: 'json',
    address: 'http://ztb.guizhou.gov.cn',
    lists: listsOf(['A01', 'A03', 'A04']),
    request: {
      path: '/api/trade/search?pubDate=all&pubType=all&industry=all&noticeClassify=all',
      query: { region: 5200, prjType: 'A', noticeType: '{code}', pageIndex: '{page}' },
    },
    pageSize: 10,
    rows: 'data',
    fields: { title: '{Title}', url: '/trade/bulletin/?id={Id}', publishedAt: '{PubDate}' },
    notice: noticeAt('/api/trade/detail?id={id}', '{Content}'),
    kinds: threeStages,
    note: '不含变更公告。',
  }),
  site('yunnan', '云南省公共资源交易信息网', '云南', 'bidCollect', {
    type: 'json',
    address: 'https://ggzy.yn.gov.cn',
    request: {
      path: `${yunnanWorks}/getZbggList`,
      json: { pageNum: '{page}', pageSize: '{size}' },
    },
    pageSize: 10,
    rows: 'value.list',
    fields: {
      title: '{bulletinname}',
      url: '/tradeHall/tradeDetail?guid={guid}&colCode=1&rowCode=招标公告',
      publishedAt: '{bulletinissuetime}',
      region: '{areaName}',
    },
    notice: noticeAt(`${yunnanWorks}/findZbggByGuid?guid={guid}`, '{value.bulletincontent}'),
    kinds: ['tender'],
    note: '只有招标公告。',
  }),
];
