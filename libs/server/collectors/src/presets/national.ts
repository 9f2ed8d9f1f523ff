import { ccgpDetail, ccgpList, ggzyAddress } from '@tw/server-intake';
import { openSites } from './preset';

const site = openSites('national');

const ccgpTypes = 'gkzb yqzbgg zgysgg jzxcs jzxtpgg xjgg dylygg gzgg zbgg cjgg fblbgg qtgg';

export const national = [
  site('ggzy', '全国公共资源交易平台', '全国', 'ggzyWorkspace', {
    type: 'ggzy',
    address: ggzyAddress,
  }),
  site('ggzy-central', '全国公共资源交易平台（央企）', '全国', 'miaoQia', {
    type: 'ggzy',
    address: ggzyAddress,
    central: true,
    note: '见到过中国烟草、南方电网、中国电信、包钢和中化的公告。每天每个环节最多列出 1,000 条。',
  }),
  site('ccgp', '中国政府采购网', '全国', 'compass', {
    type: 'site',
    address: 'https://www.ccgp.gov.cn',
    // Only 25 pages of a list can be reached, so each type's own list reaches further back than the mixed one.
    lists: ['zygg', 'dfgg'].flatMap((level) =>
      ccgpTypes.split(' ').map((type) => `/cggg/${level}/${type}/`),
    ),
    nextPages: 'index_{index}.htm',
    list: ccgpList,
    detail: ccgpDetail,
  }),
];
