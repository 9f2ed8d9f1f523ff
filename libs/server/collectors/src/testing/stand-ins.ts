import { shanghaiDay, shanghaiIso } from '@tw/vocabulary';
import { epointSearch, epointWebBuilder, gpcms, yzb, zcy } from '../presets/families';
import { startLocalSite } from './local-site';

export interface InventedNotice {
  id: number;
  /** Its category on the site. */
  code: string;
  title: string;
  publishedAt: number;
  html: string;
}

interface Asked {
  path: string;
  query: URLSearchParams;
  form: URLSearchParams;
  body: string;
}

/** What a test may change while a stand-in runs. */
interface State {
  notices: InventedNotice[];
  /** The name of the element or the key that holds a notice's text. */
  bodyName: string;
}

type Answer = (asked: Asked, state: State) => object | string | undefined;

export interface Family {
  answer: Answer;
  template(site: { address: string; codes: string[] }): object;
  code: string;
}

const timeOf = ({ publishedAt }: InventedNotice) =>
  shanghaiIso(publishedAt).slice(0, 19).replace('T', ' ');

/** A category's notices, newest first. The bounds are days or times, and count as inside. */
export const listed = (
  { notices }: State,
  code: string | null,
  from?: string | null,
  to?: string | null,
) =>
  notices
    .filter((notice) => notice.code.startsWith(code ?? '?'))
    .filter((notice) => !from || timeOf(notice) >= from)
    .filter((notice) => !to || timeOf(notice).slice(0, to.length) <= to)
    .sort((a, b) => b.publishedAt - a.publishedAt || b.id - a.id);

export const pageOf = <Row>(rows: Row[], index: number, size: number) =>
  rows.slice(index * size, (index + 1) * size);

export const pathOf = ({ code, publishedAt, id }: InventedNotice) =>
  `/jyxx/${code}/${shanghaiDay(publishedAt).replaceAll('-', '')}/${id}.html`;

export function noticePage(path: string, { notices, bodyName }: State) {
  const notice = notices.find((each) => path.endsWith(pathOf(each)));
  return (
    notice &&
    `<html><head><meta charset="utf-8"><title>青川公共资源交易网</title></head><body>
      <nav><a href="/">首页</a><a href="/jyxx/">交易信息</a></nav>
      <h2>${notice.title}</h2><div class="${bodyName}">${notice.html}</div></body></html>`
  );
}

interface EpointQuery {
  pn: number;
  rn: number;
  cnum: string;
  sort: string;
  condition: { equal: string }[];
  time?: { fieldName: string; startTime: string; endTime: string }[];
}

/** As the real one, it answers a wrong index with nothing and a wrong date field with its oldest rows. */
const epointSearchAnswer: Answer = ({ path, body }, state) => {
  if (path !== '/inteligentsearch/rest/esinteligentsearch/getFullTextDataNew')
    return noticePage(path, state);
  const { pn, rn, cnum, sort, condition, time } = JSON.parse(body) as EpointQuery;
  const window = time?.find(({ fieldName }) => fieldName === 'webdate');
  const found = ['', '001'].includes(cnum)
    ? listed(state, condition[0]?.equal ?? '', window?.startTime, window?.endTime)
    : [];
  if (!sort.includes('"webdate":"0"')) found.reverse();
  const records = found.slice(pn, pn + rn).map((notice) => ({
    title: notice.title.replace('工程', "<em style='color:red'>工程</em>"),
    linkurl: pathOf(notice),
    categorynum: notice.code,
    webdate: timeOf(notice),
    infodate: timeOf(notice),
    zhuanzai: '广元市',
    content: notice.html.replace(/<[^<>]*>/g, '').slice(0, 20),
  }));
  return { result: { totalcount: found.length, records } };
};

const epointWebBuilderAnswer: Answer = ({ path, form }, state) => {
  if (path !== '/EpointWebBuilder/rest/frontAppCustomAction/getPageInfoListNewYzm')
    return noticePage(path, state);
  const index = Number(form.get('pageIndex'));
  if (index >= 6) return { custom: { text: '请输入验证码' } };
  const found = listed(state, form.get('categoryNum'));
  const infodata = pageOf(found, index, Number(form.get('pageSize'))).map((notice) => ({
    title: notice.title,
    infourl: pathOf(notice),
    infodate: shanghaiDay(notice.publishedAt),
  }));
  return { custom: { count: found.length, infodata } };
};

/** Real ids are Base64, and break a request that does not encode them. */
const articleIdOf = ({ id }: InventedNotice) => `a+b/${id}==`;

const zcyAnswer: Answer = ({ path, query, body }, state) => {
  if (path.startsWith('/site/')) return '<html><body><div id="app"></div></body></html>';
  if (path === '/portal/detail') {
    const notice = state.notices.find((each) => articleIdOf(each) === query.get('articleId'));
    if (!notice) return { success: false, error: '公告不存在' };
    const data = { [state.bodyName]: `<style>p{margin:0}</style>${notice.html}` };
    return { success: true, result: { data } };
  }
  if (path !== '/portal/category') return undefined;
  const asked = JSON.parse(body) as Record<string, string>;
  const found = listed(
    state,
    asked.categoryCode ?? null,
    asked.publishDateBegin,
    asked.publishDateEnd,
  );
  const data = pageOf(found, Number(asked.pageNo) - 1, Number(asked.pageSize)).map((notice) => ({
    articleId: articleIdOf(notice),
    title: notice.title,
    publishDate: notice.publishedAt,
    districtName: '青川县',
    budgetPrice: null,
  }));
  return { success: true, result: { data: { total: found.length, data } } };
};

const gpcmsAnswer: Answer = ({ path, query }, state) => {
  if (path === '/gpcms/rest/web/v2/index/getDeploymentSiteId')
    return { code: '200', data: { id: 'site-1' } };
  if (path === '/gpcms/rest/web/v2/info/getInfoById') {
    const notice = state.notices.find(({ id }) => `n-${id}` === query.get('id'));
    return { code: '200', data: notice ? { [state.bodyName]: notice.html } : null };
  }
  if (path !== '/gpcms/rest/web/v2/info/selectInfoForIndex') return undefined;
  const window = [query.get('operationStartTime'), query.get('operationEndTime')] as const;
  const found =
    query.get('siteId') === 'site-1' ? listed(state, query.get('noticeType'), ...window) : [];
  const size = Math.min(40, Number(query.get('pageSize')));
  const rows = pageOf(found, Number(query.get('currPage') ?? 1) - 1, size).map((notice) => ({
    id: `n-${notice.id}`,
    title: notice.title,
    noticeTime: timeOf(notice),
    regionName: '青川县',
  }));
  return { code: '200', data: { total: found.length, rows } };
};

const yzbAnswer: Answer = ({ path, body }, state) => {
  if (path !== '/cms/api/dynamicData/queryContentPage')
    return path.startsWith('/cms/default/webfile/') ? noticePage(path, state) : undefined;
  const { pageNo, pageSize, dto } = JSON.parse(body) as {
    pageNo: number;
    pageSize: number;
    dto: { categoryId: string };
  };
  const found = listed(state, dto.categoryId);
  const rows = pageOf(found, pageNo - 1, pageSize).map((notice) => ({
    title: notice.title,
    url: pathOf(notice),
    publishDate: shanghaiIso(notice.publishedAt),
    provinceName: '四川省',
  }));
  return { res: { total: found.length, rows } };
};

const gpcmsIds = { siteId: 'site-1', channel: 'channel-1', noticePath: '/maincms-web/noticeGd' };

const families = {
  epointSearch: { answer: epointSearchAnswer, template: epointSearch, code: '002001001' },
  epointWebBuilder: {
    answer: epointWebBuilderAnswer,
    template: epointWebBuilder,
    code: '002001001',
  },
  zcy: { answer: zcyAnswer, template: zcy, code: 'ZcyAnnouncement2' },
  gpcms: {
    answer: gpcmsAnswer,
    template: (site: { address: string; codes: string[] }) => gpcms({ ...site, ...gpcmsIds }),
    code: '00101',
  },
  yzb: { answer: yzbAnswer, template: yzb, code: '221' },
};

export type StandInFamily = keyof typeof families;
export const standInFamilies = Object.keys(families) as StandInFamily[];

/** A local site that speaks a family's protocol, with `settings` that collect its first category. */
export async function startStandIn(family: StandInFamily | Family) {
  const { answer, template, code } = typeof family === 'string' ? families[family] : family;
  const state: State = { notices: [], bodyName: 'content' };
  const site = await startLocalSite((target, form, body) => {
    const { pathname: path, searchParams: query } = new URL(target, 'http://stand-in');
    const reply = answer({ path, query, form, body }, state);
    return typeof reply === 'object' ? JSON.stringify(reply) : reply;
  });

  /** Adds a call for tenders. A test edits or withdraws one through `state.notices`. */
  function publish(publishedAt: number, given: Partial<InventedNotice> = {}) {
    const id = Math.max(0, ...state.notices.map((notice) => notice.id)) + 1;
    const title = given.title ?? `青川县第${id}号道路改造工程招标公告`;
    const html = `<p>${title}已批准建设，现对该项目的施工进行公开招标。</p>
      <p>招标人：青川县第${id}建设局</p><p>预算金额：${id}00万元</p>`;
    const notice = { id, code, title, publishedAt, html, ...given };
    state.notices.push(notice);
    return notice;
  }

  const settings = { ...template({ address: site.address, codes: [code] }), label: '青川交易网' };
  return Object.assign(site, { state, publish, settings });
}
