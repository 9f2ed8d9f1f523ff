import type { z } from 'zod';
import type { jsonSettings } from '../readers/json-settings';

/** A source's settings but for its label. Each family below makes them from an address and a few codes. */
export type JsonSite = Omit<z.input<typeof jsonSettings>, 'kinds'>;

export const listsOf = (codes: readonly (string | number)[]) => codes.map((code) => ({ code }));
const [from, to] = ['{from:YYYY-MM-DD HH:mm:ss}', '{to:YYYY-MM-DD HH:mm:ss}'];

interface Family {
  address: string;
  /** The site's categories, each of which is a list. */
  codes: readonly string[];
}

export interface EpointSearch extends Family {
  /** The first folder of the search's path. */
  prefix?: string;
  /** The search's whole path, where more than the prefix differs. */
  path?: string;
  /** The indexes to search, joined by semicolons. */
  cnum?: string;
  dateField?: string;
  /** What a notice's path lacks at its start. */
  linkPrefix?: string;
  /** The reply is JSON text under `content`. */
  wrapped?: boolean;
  /** The filter is sent as JSON text. */
  conditionAsText?: boolean;
  /** The total only repeats the page size. */
  falseTotal?: boolean;
  /** The site answers nothing to a request that has the key `fields`. */
  withoutFields?: boolean;
  /** More keys for the request's body. */
  more?: Record<string, boolean | string>;
}

/** Epoint (新点) full-text search. A code stands for its category and all below it. */
export function epointSearch({
  address,
  codes,
  prefix = 'inteligentsearch',
  path = `/${prefix}/rest/esinteligentsearch/getFullTextDataNew`,
  cnum = '',
  dateField = 'webdate',
  linkPrefix = '',
  ...quirks
}: EpointSearch): JsonSite {
  // Only the first filter on a field counts, so each category is a list of its own.
  const condition = [{ fieldName: 'categorynum', equal: '{code}', isLike: true, likeType: 2 }];
  const result = quirks.wrapped ? 'content.result' : 'result';
  const unused = ['token', 'sdt', 'edt', 'wd', 'inc_wd', 'exc_wd', 'highlights'];
  if (!quirks.withoutFields) unused.push('fields');
  return {
    type: 'json',
    address,
    lists: listsOf(codes),
    request: {
      path,
      json: {
        ...Object.fromEntries(unused.map((key) => [key, ''])),
        pn: '{offset}',
        rn: '{size}',
        cnum,
        cl: 200,
        sort: JSON.stringify({ [dateField]: '0' }),
        condition: quirks.conditionAsText ? JSON.stringify(condition) : condition,
        time: [{ fieldName: dateField, startTime: from, endTime: to }],
        noParticiple: '1',
        isBusiness: '1',
        ...quirks.more,
      },
    },
    maxPages: 40,
    rows: `${result}.records`,
    ...(!quirks.falseTotal && { total: `${result}.totalcount` }),
    fields: {
      title: '{title|titlenew}',
      url: `${linkPrefix}{linkurl}`,
      publishedAt: `{${dateField}}`,
      kind: '{categoryname}',
      region: '{xiaquname|areaname|infod|cityname|zhuanzai}',
    },
  };
}

export interface EpointWebBuilder extends Family {
  /** The method under `rest/`, whose name differs by site. */
  method?: string;
  root?: string;
  /** More fields for the form. */
  more?: Record<string, string>;
}

export const epointSiteGuid = '7eb5f7f1-9041-43ad-8e13-8fcb82ea831a';

/** Epoint WebBuilder. Later pages ask for a captcha, so it reads six, and often. */
export const epointWebBuilder = ({
  address,
  codes,
  method = 'frontAppCustomAction/getPageInfoListNewYzm',
  root = 'EpointWebBuilder',
  more,
}: EpointWebBuilder): JsonSite & { everyMinutes: number } => ({
  type: 'json',
  address,
  everyMinutes: 20,
  lists: listsOf(codes),
  request: {
    path: `/${root}/rest/${method}`,
    form: {
      siteGuid: epointSiteGuid,
      categoryNum: '{code}',
      pageIndex: '{index}',
      pageSize: '{size}',
      ...more,
    },
  },
  pageSize: 8,
  maxPages: 6,
  rows: 'custom.infodata',
  total: 'custom.count',
  fields: { title: '{title}', url: '{infourl}', publishedAt: '{infodate}' },
});

export interface Zcy extends Family {
  /** The column above the categories, which the address of a notice's page names. */
  parentId?: string;
  more?: Record<string, boolean | string>;
}

/** 政采云. One of its sites refused a request every 1.5 seconds, so it goes slowly. */
export function zcy({ address, codes, parentId, more }: Zcy): JsonSite & { delaySeconds: number } {
  const query = `?${parentId ? `parentId=${parentId}&` : ''}articleId={articleId}`;
  return {
    type: 'json',
    address,
    delaySeconds: 6,
    lists: listsOf(codes),
    request: {
      path: '/portal/category',
      json: {
        pageNo: '{page}',
        pageSize: '{size}',
        categoryCode: '{code}',
        publishDateBegin: '{from:YYYY-MM-DD}',
        publishDateEnd: '{to:YYYY-MM-DD}',
        ...more,
      },
    },
    pageSize: 15,
    maxPages: 100,
    rows: 'result.data.data',
    total: 'result.data.total',
    fields: {
      title: '{title}',
      url: `/site/detail${query}`,
      publishedAt: '{publishDate}',
      kind: '{pathName}',
      method: '{procurementMethod}',
      region: '{districtCode|districtName}',
      buyer: '{purchaseName}',
      budget: '{budgetPrice}元',
      opening: '{bidOpeningTime}',
    },
    notice: {
      from: 'request',
      request: { path: `/portal/detail${query}` },
      fields: { html: '{result.data.content}', projectNo: '{result.data.projectCode}' },
    },
  };
}

export interface Gpcms extends Partial<Family> {
  address: string;
  siteId: string;
  channel: string;
  /** The page that members open, which takes `?id=`. */
  noticePath: string;
}

/** 博思 gpcms. A code is the start of a notice type: by default calls, results and corrections. */
export const gpcms = ({
  address,
  codes = ['00101', '00102', '00103'],
  siteId,
  channel,
  noticePath,
}: Gpcms): JsonSite => ({
  type: 'json',
  address,
  lists: listsOf(codes),
  request: {
    path: '/gpcms/rest/web/v2/info/selectInfoForIndex',
    query: {
      siteId,
      channel,
      noticeType: '{code}',
      currPage: '{page}',
      pageSize: '{size}',
      operationStartTime: from,
      operationEndTime: to,
    },
  },
  pageSize: 40,
  maxPages: 100,
  rows: 'data.rows',
  total: 'data.total',
  fields: {
    title: '{title}',
    url: `${noticePath}?id={id}`,
    publishedAt: '{noticeTime}',
    kind: '{noticeTypeName}',
    region: '{regionCode|regionName}',
    projectNo: '{openTenderCode}',
    buyer: '{purchaser}',
    agent: '{agency}',
    budget: '{budget}元',
    opening: '{openTenderTime}',
  },
  notice: {
    from: 'request',
    request: { path: '/gpcms/rest/web/v2/info/getInfoById?id={id}' },
    fields: { html: '{data.content}' },
  },
});

export interface Yzb extends Family {
  siteId?: string;
}

/** The newer face of 易招标, which many state firms run. */
export const yzb = ({ address, codes, siteId = '725' }: Yzb): JsonSite => ({
  type: 'json',
  address,
  lists: listsOf(codes),
  request: {
    path: '/cms/api/dynamicData/queryContentPage',
    json: { pageNo: '{page}', pageSize: '{size}', dto: { siteId, categoryId: '{code}' } },
  },
  pageSize: 10,
  rows: 'res.rows',
  total: 'res.total',
  fields: {
    title: '{title}',
    url: '/cms/default/webfile{url}',
    publishedAt: '{publishDate}',
    kind: '{categoryName}',
    province: '{provinceName}',
    agent: '{agentCompanyName}',
  },
});

export interface Jpaas extends Family {
  webId: string;
  tplSetId: string;
  tagId: string;
}

/** Hanweb (大汉) JPaas, whose rows come as HTML. A code is the number in a column's address. */
export const jpaas = ({ address, codes, ...ids }: Jpaas): JsonSite => ({
  type: 'json',
  address,
  lists: listsOf(codes),
  request: {
    path: '/api-gateway/jpaas-publish-server/front/page/build/unit',
    query: {
      ...ids,
      pageId: '{code}',
      pageType: 'column',
      parseType: 'bulidstatic',
      paramJson: '{"pageNo":{page},"pageSize":{size}}',
    },
  },
  pageSize: 10,
  rows: 'data.html',
  list: { container: 'body', row: 'li', link: 'a[href*="/art"]' },
});
