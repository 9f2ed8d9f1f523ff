import { shanghaiDay } from '@tw/vocabulary';
import { epointPages } from '../presets/html-families';
import { type Family, listed, noticePage, pageOf, pathOf } from './stand-ins';

/** Lists in plain HTML, four rows to a page. */
export const plainPages: Family = {
  code: '002001',
  template: ({ address }) => epointPages(address, ['/jyxx/002001/list.html'], '.content'),
  answer({ path }, state) {
    const page = /^\/jyxx\/002001\/(list|\d+)\.html$/.exec(path)?.[1];
    if (!page) return noticePage(path, state);
    const rows = pageOf(listed(state, '002001'), (Number(page) || 1) - 1, 4).map(
      (one) => `<li><a href="${pathOf(one)}">${one.title}</a>${shanghaiDay(one.publishedAt)}</li>`,
    );
    return rows.length > 0 ? `<html><body><ul>${rows.join('')}</ul></body></html>` : undefined;
  },
};

/** The national platform with one row to a page, so that its total stops at 50. A notice's code is its city's. */
export const nationalPlatform: Family = {
  code: '510800',
  template: ({ address }) => ({ type: 'ggzy', address, provinces: ['四川'], stages: ['0101'] }),
  answer({ path, form }, state) {
    if (!path.endsWith('/getTradList')) {
      const notice = state.notices.find(({ id }) => path.endsWith(`/html/b/${id}.html`));
      return (
        notice &&
        `<html><body><h4 class="h4_o">${notice.title}</h4>
          <p class="p_o"><span class="detail_url"><a href="https://jy.example/${notice.id}">原文链接地址</a></span></p>
          <div id="my${state.bodyName}">${notice.html}</div></body></html>`
      );
    }
    const days = [form.get('TIMEBEGIN'), form.get('TIMEEND')] as const;
    const found = listed(state, form.get('DEAL_CITY') ?? '', ...days).slice(0, 50);
    const current = Number(form.get('PAGENUMBER'));
    const records = pageOf(found, current - 1, 1).map(({ id, title, publishedAt }) => ({
      title,
      publishTime: shanghaiDay(publishedAt),
      provinceText: '四川省',
      url: `/information/deal/html/a/${id}.html`,
    }));
    return { code: 200, data: { records, total: found.length, size: 1, current } };
  },
};
