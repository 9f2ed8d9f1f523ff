import type { Region } from '../regions/region-tree';
import { type Clue, electRegion, regionOfCode } from '../regions/region-vote';
import type { Sheet } from '../sheet/sheet';

const siteLabel =
  /(?:建设|工程|项目|实施|施工|服务|交货)(?:地点|地址|所在地区?|所在区域)|行政区[域划]|位于/g;
const venueWords = /(?<!全国)公共资源|政府采购中心/g;
const nationalPlatform = /^https?:\/\/[\w.]*ggzy\.gov\.cn\/.*?\/html\/[ab]\/(\d{6})\//;

interface Known {
  title: string;
  url: string | null;
  buyer: string | null;
  agent: string | null;
  buyerAddress: string | null;
}

/** Where the work is. The agent's address and the bidders' names would mislead, so the rest of the text counts for little. */
export function readRegion(
  sheet: Sheet,
  { title, url, buyer, agent, buyerAddress }: Known,
): Region {
  const sites = sheet
    .find(siteLabel)
    .slice(0, 3)
    .map(({ end }) => /^[\s:]*([^\s。;]*)/.exec(sheet.text.slice(end, end + 40))?.[1] ?? '');
  const venue = sheet.next(venueWords, 0);
  const clues: Clue[] = [
    ...sites.map((text) => ({ text, weight: 4 / sites.length })),
    { text: title.slice(0, 200), weight: 3 },
    { text: buyer ?? '', weight: 3 },
    { text: buyerAddress ?? '', weight: 2 },
    { text: venue ? sheet.before(venue, 14) : '', weight: 1 },
    // A public purchasing centre serves its own area, unlike a private agent.
    { text: agent?.endsWith('中心') ? agent : '', weight: 1 },
    { text: sheet.dense.slice(0, 12), weight: 0.5 },
  ];
  const code = nationalPlatform.exec(url?.slice(0, 200) ?? '')?.[1];
  return electRegion(clues, code ? regionOfCode(code).province : null);
}
