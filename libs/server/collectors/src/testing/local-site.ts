import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface SiteReply {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

type Page = (path: string, form: URLSearchParams, body: string) => SiteReply | string | undefined;

/** A site on a loopback port. `override` answers before `page` does; what neither answers is 404. */
export async function startLocalSite(page: Page) {
  const requests: { path: string; form: URLSearchParams; body: string; userAgent?: string }[] = [];
  const server = createServer(async (request, response) => {
    const sent = Buffer.concat(await request.toArray()).toString();
    const form = new URLSearchParams(sent);
    const path = request.url ?? '';
    requests.push({ path, form, body: sent, userAgent: request.headers['user-agent'] });
    const found = site.override(path, form, sent) ?? page(path, form, sent) ?? { status: 404 };
    const {
      status = 200,
      headers,
      body,
    } = typeof found === 'string' ? ({ body: found } as SiteReply) : found;
    response.writeHead(status, { connection: 'close', ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const site = { address, requests, override: (() => undefined) as Page };
  return site;
}

const titleOf = (id: number) => `青川县第${id}号道路改造工程公开招标公告`;
const wholePage = (body: string) =>
  `<html><head><meta charset="utf-8"></head><body>${body}</body></html>`;

export const ccgpListPage = (ids: number[]) =>
  wholePage(
    `<ul class="c_list_bid">${ids
      .map(
        (id) => `<li><a href="./202603/t${id}.htm" title="${titleOf(id)}">青川县...</a>
          发布时间：<em>2026-03-04 09:15</em> 地域：<em>四川</em> 采购人：<em>青川县第${id}建设局</em></li>`,
      )
      .join('')}</ul>`,
  );

/** Notices 1 to `newest`, newest first, four to a page, in the layout of ccgp.gov.cn. */
export async function startListSite(count: number) {
  const state = { newest: count };
  const site = await startLocalSite((path) => {
    const [list, index = 0] = /^\/gkzb\/(?:index_(\d+)\.htm)?$/.exec(path) ?? [];
    const ids = [0, 1, 2, 3]
      .map((row) => state.newest - Number(index) * 4 - row)
      .filter((id) => id > 0);
    if (list) return ids.length > 0 ? ccgpListPage(ids) : undefined;
    const id = /\/t(\d+)\.htm$/.exec(path)?.[1];
    return (
      id &&
      wholePage(`<div class="vF_detail_header"><h2>${titleOf(Number(id))}</h2><span id="pubTime">2026年03月04日 09:15</span></div>
        <div class="table"><table><tr><td class="title">附件1</td><td><a class="bizDownload" href="" id="F${id}">招标文件.pdf</a></td></tr></table></div>
        <div class="vF_detail_content"><p>预算金额：${id}00万元</p><p>登录时请输入验证码。</p></div>`)
    );
  });
  return Object.assign(site, { publish: (more: number) => void (state.newest += more) });
}

export function ggzyListReply(total: number, current: number, day: string) {
  const ids = Array.from({ length: total }, (_, index) => index + 1).slice(
    (current - 1) * 2,
    current * 2,
  );
  const records = ids.map((id) => ({
    title: titleOf(id),
    publishTime: day,
    provinceText: '四川省',
    url: `/information/deal/html/a/510000/0101/${day.replaceAll('-', '')}/${id}.html`,
  }));
  return { code: 200, data: { records, total, size: 2, current } };
}

/** Notices of one day, two to a page, in the layout of ggzy.gov.cn. */
export const startGgzySite = (total: number, day: string) =>
  startLocalSite((path, form) => {
    if (path.endsWith('/getTradList')) {
      const asked = form.get('TIMEBEGIN') === day && form.get('DEAL_STAGE') === '0101';
      return JSON.stringify(ggzyListReply(asked ? total : 0, Number(form.get('PAGENUMBER')), day));
    }
    const id = /\/html\/b\/.*\/(\d+)\.html$/.exec(path)?.[1];
    return (
      id &&
      wholePage(`<h4 class="h4_o">${titleOf(Number(id))}</h4><p class="p_o">发布时间：${day} 16:40</p>
        <div id="mycontent"><p>招标人：青川县第${id}建设局</p></div>`)
    );
  });
