import type { DetailLayout, ListLayout } from './site-layout';

export const ccgpList: ListLayout = {
  container: 'ul.c_list_bid, ul.vT-srch-result-list-bid',
  row: 'li',
  link: 'a[href]',
  labelled: { region: '地域', buyer: '采购人', agent: '代理机构' },
};

export const ccgpDetail: DetailLayout = {
  title: '.vF_detail_header h2, .vT_detail_header h2',
  date: '#pubTime',
  summary: 'div.table',
  body: '.vF_detail_content, .vT_detail_content',
  attachments: {
    link: 'a.bizDownload',
    address: 'https://download.ccgp.gov.cn/oss/download?uuid={id}',
  },
};

export const ggzyDetail: DetailLayout = {
  title: '.h4_o',
  date: '.p_o',
  body: '#mycontent',
  original: '.p_o .detail_url a',
};

/** The page around a project's notices on ggzy.gov.cn, which loads their text into a frame. */
export const ggzyProjectShell = 'ul.fully_list';

export const ggzyAddress = 'https://www.ggzy.gov.cn';

/** How the addresses in its lists begin, which leave the site out. */
export const ggzyNoticePath = '/information/deal/html/';
