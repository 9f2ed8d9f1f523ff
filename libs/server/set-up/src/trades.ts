import { distinct, type Industry, type WorkType } from '@tw/vocabulary';

/** The words of a qualification or of a firm's name that declare an industry. */
const industryWords: [RegExp, Industry][] = [
  [/市政|照明|燃气|给水|排水/, '市政公用'],
  [
    /^建筑工程|^建筑行业|房屋|装饰|幕墙|钢结构|建筑(?:工程|安装)?(?:有限|集团)|建工|建安/,
    '房屋建筑',
  ],
  [/公路|路桥|桥梁|隧道|铁路|港口|航道|交通/, '交通运输'],
  [/水利|河湖|水工/, '水利水电'],
  [/电力|输变电/, '能源电力'],
  [/园林|绿化|景观/, '园林绿化'],
  [/环保|环境/, '生态环保'],
  [/智能化|通信|信息/, '信息技术'],
  [/矿山|地质/, '国土矿产'],
];

const workWords: [RegExp, WorkType[]][] = [
  [/承包|施工综合/, ['施工', 'EPC']],
  [/监理/, ['监理']],
  [/设计|勘察/, ['勘察设计', 'EPC']],
];

export const industriesNamedIn = (words: string) =>
  industryWords.filter(([pattern]) => pattern.test(words)).map(([, industry]) => industry);

/** Empty, which means any, where the words declare none. */
export const workTypesNamedIn = (words: string[]) =>
  distinct(workWords.flatMap(([pattern, types]) => (pattern.test(words.join(' ')) ? types : [])));
