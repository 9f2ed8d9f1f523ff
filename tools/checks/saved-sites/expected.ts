/** What the saved replies of real sites must give. The values are model-labelled from the replies. */

interface SavedList {
  file: string;
  preset: string;
  /** The day of its newest row. */
  day: string;
  /** The day of its oldest, where that is another. */
  since?: string;
  /** How many of its notices are of each kind. */
  kinds: Record<string, number>;
  /** How many have a city. */
  cities: number;
  /** The sum of their budgets, in yuan. */
  budgets?: number;
  /** The form of the address that a member opens. */
  path: RegExp;
}

const epointPath = /^\/jyxx(\/\d+)+\/20\d{6}\/[\w-]{36}\.html$/;
const zcyPath = (parent: number) =>
  new RegExp(`^/site/detail\\?parentId=${parent}&articleId=[\\w%]+%3D%3D$`);

// prettier-ignore
export const lists: SavedList[] = [
  { file: 'jiangsu-ggzy/list.json', preset: 'jiangsu', day: '2026-07-07', since: '2026-07-06', kinds: { tender: 3 }, cities: 3, path: epointPath },
  { file: 'guangxi-ggzy/list.json', preset: 'guangxi', day: '2024-01-04', kinds: { award: 1 }, cities: 1, path: /^\/gxggzy\/jyxx\// },
  { file: 'jiaxing-hcl/list.json', preset: 'jiaxing-firms', day: '2026-01-16', kinds: { tender: 10 }, cities: 10, path: epointPath },
  { file: 'yiwu-ygzc/list.json', preset: 'yiwu-firms', day: '2026-01-23', since: '2026-01-20', kinds: { tender: 10 }, cities: 10, path: epointPath },
  { file: 'zhejiang-zfcg/list.json', preset: 'ccgp-zhejiang', day: '2026-01-28', kinds: { tender: 15 }, cities: 14, budgets: 19_349_807, path: zcyPath(600007) },
  { file: 'anhui-zfcg/list.json', preset: 'ccgp-anhui', day: '2026-11-11', kinds: { tender: 15 }, cities: 14, path: zcyPath(541080) },
  { file: 'guangdong-zfcg/list-shape.json', preset: 'ccgp-guangdong', day: '2026-07-17', kinds: { award: 1 }, cities: 1, budgets: 7_000_000, path: /^\/maincms-web\/noticeGd\?id=[\w-]{36}$/ },
  { file: 'hangzhou-ggzy/list.json', preset: 'hangzhou', day: '2026-01-16', since: '2026-01-14', kinds: { tender: 10 }, cities: 10, path: /^\/detail\/[\w-]{32,36}$/ },
  { file: 'shaoxing-ygcg/list.json', preset: 'shaoxing-firms', day: '2026-01-20', since: '2026-01-16', kinds: { tender: 8 }, cities: 8, budgets: 19_369_169, path: /^\/detail\?bulletinId=[\w-]+$/ },
  { file: 'sgcc-ecp/list-shape.json', preset: 'sgcc', day: '2026-06-11', kinds: { amendment: 1 }, cities: 1, path: /^\/ecp2\.0\/portal\/#\/doc\/doci-change\/\d{16}_2018032700291334$/ },
  { file: 'ggzy-central/list.json', preset: 'ggzy-central', day: '2026-11-11', kinds: { tender: 4, candidates: 1, award: 1 }, cities: 0, path: /^\/information\/deal\/html\/a\/0067\// },
  { file: 'ccgp/list.html', preset: 'ccgp', day: '2026-07-03', kinds: { tender: 10, prequalification: 1, amendment: 2, candidates: 1, award: 4, failed: 1, other: 1 }, cities: 15, path: /\/t2026\d{4}_\d+\.htm$/ },
  { file: 'csg/list.html', preset: 'csg', day: '2026-11-12', since: '2026-11-11', kinds: { tender: 10 }, cities: 3, path: /^\/zbgg\/\d+\.jhtml$/ },
  { file: 'huzhou-lscg/list.html', preset: 'huzhou-firms', day: '2026-01-19', since: '2026-01-15', kinds: { tender: 15 }, cities: 15, path: epointPath },
  { file: 'lishui-ygcg/list.html', preset: 'lishui-firms', day: '2026-01-13', since: '2025-09-30', kinds: { tender: 15 }, cities: 15, path: epointPath },
];

/** Lists that detection reads with no preset, with their rows. Each row has a title and a date. */
export const detectedLists = {
  'cfcpn/list-rows.json': 10,
  'ningbo-ygcg/list.json': 10,
  'tianjin-hospital/list.html': 10,
  'ccgp/list.html': 20,
  'csg/list.html': 10,
  'huzhou-lscg/list.html': 15,
  'lishui-ygcg/list.html': 15,
  '../pages/ccgp-list-gkzb.html': 14,
  '../pages/ccgp-list-mixed.html': 4,
  '../pages/ccgp-search.html': 2,
  '../pages/ggzy-list.json': 20,
};

/** Pages with nothing to collect, with what detection says of each, and how a preset's run ends. */
export const refusedPages = [
  ['jiangsu-ggzy/list-shell.html', /shell/, 'layout'],
  ['jiangsu-zbtb/home-shell.html', /shell/, 'layout'],
  ['zhejiang-zfcg/detail-shell.html', /shell/, 'layout'],
  ['_challenge/aliyun-waf.html', /challenge/, 'captcha'],
] as const;

/** A page's file, the preset whose layout reads it or null for none, its least characters, and its facts. */
// prettier-ignore
export const pages: [string, string | null, number, object][] = [
  ['jiangsu-ggzy/detail-1.html', 'jiangsu', 4400, { kind: 'tender', city: '苏州市', budgetYuan: 6_697_163.15, deadline: '2026-07-17T09:30:00+08:00' }],
  ['jiangsu-ggzy/detail-2.html', 'jiangsu', 5600, { kind: 'tender', city: '南京市', deadline: '2026-06-24T09:30:00+08:00' }],
  ['jiangsu-ggzy/detail-asset.html', 'jiangsu', 30, { kind: 'other', budgetYuan: null }],
  ['yiwu-ygzc/detail.html', 'yiwu-firms', 2100, { kind: 'tender', deadline: '2026-01-30T13:30:00+08:00' }],
  ['huzhou-lscg/detail.html', 'huzhou-firms', 2700, { kind: 'tender', budgetYuan: 12_000_000, deadline: '2026-02-10T09:00:00+08:00' }],
  ['csg/detail.html', 'csg', 4400, { kind: 'tender', budgetYuan: 5_094_200, deadline: '2024-01-22T09:00:00+08:00' }],
  ['qingdao-ggzy/detail.html', 'qingdao', 280, { kind: 'award', awardYuan: 49_628_103.5 }],
  ['chinatelecom/detail-body.html', null, 3700, { kind: 'tender', budgetYuan: 2_473_800, deadline: '2025-08-20T09:30:00+08:00' }],
  ['shenzhen-metro/detail-tender.html', null, 1600, { kind: 'tender', city: '深圳市', deadline: '2025-01-13T09:00:00+08:00' }],
  ['shenzhen-metro/detail-failed.html', null, 250, { kind: 'failed', city: '深圳市' }],
  ['ccgp/detail-1.html', 'ccgp', 1500, { kind: 'tender', city: '沈阳市', budgetYuan: 33_000_000 }],
  ['ccgp/detail-2.html', 'ccgp', 3400, { kind: 'tender', city: '曲靖市', budgetYuan: 3_750_000 }],
  ['ccgp/detail-3.html', 'ccgp', 1500, { kind: 'award', city: '深圳市', awardYuan: 6_687_920 }],
  ['ccgp/detail-4.html', 'ccgp', 1700, { kind: 'tender', city: '阳泉市', budgetYuan: 450_000 }],
  ['ccgp/detail-5.html', 'ccgp', 1800, { kind: 'tender', city: '太原市', budgetYuan: 742_599.73 }],
  ['ccgp/detail-6.html', 'ccgp', 1700, { kind: 'tender', city: '忻州市', budgetYuan: 246_792 }],
  ['ccgp/detail-7.html', 'ccgp', 1500, { kind: 'tender', city: '吕梁市', budgetYuan: 978_435 }],
  ['ccgp/detail-8.html', 'ccgp', 1500, { kind: 'tender', city: '长治市', budgetYuan: 1_049_100 }],
];
