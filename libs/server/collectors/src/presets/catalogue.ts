import { ccgpDetail, ccgpList, ggzyAddress } from '@tw/server-intake';

export const sourcePresets = {
  ggzy: { type: 'ggzy', label: '全国公共资源交易平台', address: ggzyAddress },
  ccgp: {
    type: 'site',
    label: '中国政府采购网',
    address: 'https://www.ccgp.gov.cn',
    // Only 25 pages of a list can be reached, so each type's own list reaches further back than the mixed one.
    lists: ['zygg', 'dfgg'].flatMap((level) =>
      [
        'gkzb',
        'yqzbgg',
        'zgysgg',
        'jzxcs',
        'jzxtpgg',
        'xjgg',
        'dylygg',
        'gzgg',
        'zbgg',
        'cjgg',
        'fblbgg',
        'qtgg',
      ].map((type) => `/cggg/${level}/${type}/`),
    ),
    nextPages: 'index_{index}.htm',
    list: ccgpList,
    detail: ccgpDetail,
  },
};
