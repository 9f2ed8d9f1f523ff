import type { NoticeSort } from '@tw/contract';
import { dayMs, shanghaiDay, type NoticeQueryInput } from '@tw/vocabulary';

export type BenchQuery = NoticeQueryInput & { sort?: Exclude<NoticeSort, 'relevance'> };

const words = (list: string) => list.split(' ');

/** No word occurs in two queries, so that none finds its words cached by another. */
export function queryMix(now: number): Record<string, BenchQuery> {
  const daysAgo = (days: number) => shanghaiDay(now - days * dayMs);
  return {
    'no condition': {},
    'one province': { regions: ['山东省'] },
    'open tenders by deadline': { kinds: ['tender'], status: 'open', sort: 'deadline' },
    'largest awards of a year': { kinds: ['award'], publishedFrom: daysAgo(365), sort: 'amount' },
    'rare word': { keywords: ['光伏'] },
    'word of a trade': { keywords: ['电梯'] },
    'common word': { keywords: ['工程'] },
    'word in nearly all': { keywords: ['项目'] },
    'common phrase': { keywords: ['政府采购'] },
    'long phrase': { keywords: ['市政公用工程施工总承包'] },
    'long common phrase': { keywords: ['公共资源交易中心'] },
    'common character': { keywords: ['标'] },
    'rare character': { keywords: ['泵'] },
    'Latin and digits': { keywords: ['10kV'] },
    'a year': { keywords: [shanghaiDay(now).slice(0, 4)] },
    'code of common pairs': { keywords: ['ZB201901-030'] },
    'word that is nowhere': { keywords: ['量子隧道盾构'] },
    'two words': { keywords: words('学校 改造') },
    'three words': { keywords: words('医院 设备 维修') },
    'in the title': { keywords: ['物业'], scope: 'title' },
    'any of five, one excluded': {
      anyWords: words('道路 桥梁 管网 绿化 照明'),
      notWords: ['监理'],
    },
    'any of ten': { anyWords: words('消防 安防 弱电 监控 空调 暖通 幕墙 防水 保温 装修') },
    'excluded from the body': { keywords: ['污水'], notWords: ['设计'], notScope: 'full' },
    'ignored phrases': { keywords: ['市政'], ignoredPhrases: words('市政府 市政务') },
    'word, provinces and amount': {
      keywords: ['施工'],
      regions: ['山东省', '浙江省'],
      kinds: ['tender'],
      minAmountFen: 1e8,
    },
    'word in the last month': { keywords: ['水利'], publishedFrom: daysAgo(30) },
  };
}

/** Words that the mix does not have. */
export const otherWords = words(
  `
  公路 河道 水库 隧道 厂房 宿舍 食堂 车辆 家具 图书 软件 网络 服务器 保洁 保险 审计 测绘 规划 垃圾 路灯
  供水 供热 燃气 电缆 变压器 锅炉 钢结构 混凝土 沥青 苗木 农田 扶贫 棚户区 幼儿园 实验室 体育 印刷 服装 药品 试剂
`
    .trim()
    .replace(/\s+/g, ' '),
);

const shapes: BenchQuery[] = [
  {},
  { regions: ['广东省'] },
  { kinds: ['tender'], status: 'open', sort: 'deadline' },
  { minAmountFen: 5e7, sort: 'amount' },
  { scope: 'title' },
  { anyWords: words('建设 服务'), notWords: ['更正'] },
  { keywords: ['建设工程'], ignoredPhrases: ['建设工程交易'] },
];

/** An endless run of varied searches, to warm an engine and to keep members busy. */
export function otherQuery(serial: number): BenchQuery {
  const shape = shapes[serial % shapes.length];
  const word = otherWords[serial % otherWords.length] ?? '';
  return { ...shape, keywords: [word, ...(shape?.keywords ?? [])] };
}
