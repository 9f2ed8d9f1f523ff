import { findProvince } from '@tw/vocabulary';
import { listKey } from '../readers/list-defaults';

/** The public projects whose crawlers or saved replies showed how a site works, and when. */
const witnesses = {
  bidCollect: ['gugug168/bid-collect-skill', '2026-08'],
  bidsSpider: ['hation/bids-spider', '2026-11'],
  miaoQia: ['SuperAILabs/MiaoQia', '2026-11'],
  zhaobiao: ['zhangzimingmmz/zhaobiao', '2026-03'],
  hongtu: ['chenhw7/hongtu', '2026-07'],
  aiMatching: [
    'johnjincaaaa/Ai_matchingCrawl_System_for_Tender_Document_qualifications',
    '2026-01',
  ],
  crawlProject: ['ruirui1226/crawl_project', '2023-08'],
  compass: ['yuanyuexiang/Compass', '2026-07'],
  zbcaiji: ['clzx8668/zbcaiji', '2026-08'],
  feRadar: ['dmarkubex/fe-radar', '2026-08'],
  aiYuangong: ['tristanchz2/ai_yuangong', '2026-07'],
  bidRadar: ['ShiinaWhite/JTY-BidRadar', '2026-11'],
  feeder: ['etaram/commodity-feeder', '2026-11'],
  ggzyWorkspace: ['beidouKen/ggzy-workspace', '2026-10'],
  ccgpShandong: ['llyVictory/ccgp-shandong', '2026-02'],
} as const;

/** Code whose project is not known is `unnamed`, with its month where it showed one. */
export type Witness = keyof typeof witnesses | 'unnamed' | `unnamed ${number}-${number}`;

export const siteClasses = {
  national: '全国平台',
  works: '省级公共资源',
  procurement: '省级政府采购',
  city: '市级公共资源',
  firm: '国有企业',
};

export type SiteClass = keyof typeof siteClasses;

/** A site of the catalogue, as staff read it. */
interface Preset {
  name: string;
  label: string;
  /** Its full name. Null for a site of the whole country. */
  province: string | null;
  class: SiteClass;
  address: string | null;
  open: boolean;
  /** What the entry rests on, and what it leaves out or why the site is closed. */
  basis: string;
  /** `YYYY-MM`, or null where the evidence bears no date. */
  seen: string | null;
}

type Settings = { type: string; address: string; [setting: string]: unknown };

/** Here `kinds` are in the order of the lists. */
type Described = Settings & { note?: string; lists?: (string | object)[]; kinds?: string[] };

export interface Entry {
  preset: Preset;
  /** Every path in them is relative to `address`, so another address gives the same site elsewhere. */
  settings?: Settings & { label: string };
}

/** The `kinds` of a site whose lists are its calls, its candidates and its awards. */
export const threeStages = ['tender', 'candidates', 'award'];

function evidence(witness: Witness, note = '') {
  const [project, seen = null] =
    witness in witnesses
      ? witnesses[witness as keyof typeof witnesses]
      : [null, witness.split(' ')[1]];
  const source = project ? `公开项目 ${project} ` : '出处不详的公开代码';
  return { basis: `依据${source}对该站的记录。${note}`, seen };
}

function provinceOf(place: string) {
  const province = findProvince(place);
  if (!province && place !== '全国') throw new Error(`${place} is not a province`);
  return province;
}

/** Makes the open entries of a class. A notice with no region of its own gets its site's province. */
export const openSites =
  (siteClass: SiteClass) =>
  (
    name: string,
    label: string,
    place: string,
    witness: Witness,
    { note, kinds, ...settings }: Described,
  ): Entry => {
    const province = provinceOf(place);
    const { address, lists = [{}] } = settings;
    const byList = kinds?.map((kind, at) => [listKey(lists[at] ?? ''), kind] as const);
    const about = { name, label, province, class: siteClass, address, open: true };
    return {
      preset: { ...about, ...evidence(witness, note) },
      settings: {
        label,
        ...(province && { province }),
        ...(byList && { kinds: Object.fromEntries(byList) }),
        ...settings,
      },
    };
  };

export const closedSites =
  (siteClass: SiteClass) =>
  (
    name: string,
    label: string,
    place: string,
    witness: Witness,
    { host, reason }: { host?: string; reason: string },
  ): Entry => {
    const address = host ? `https://${host}` : null;
    const about = { name, label, province: provinceOf(place), class: siteClass, address };
    return { preset: { ...about, open: false, ...evidence(witness, `无法采集：${reason}。`) } };
  };
