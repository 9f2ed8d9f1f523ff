import type { Span } from '@tw/vocabulary';
import type { Region } from '../regions/region-tree';
import { type Clue, electRegion, namesRegion, regionOfCode } from '../regions/region-vote';
import { type Found, placed, unplaced } from '../haystack/found';
import type { Haystack } from '../haystack/haystack';

const siteLabel =
  /(?:建设|工程|项目|实施|施工|服务|交货)(?:地点|地址|所在地区?|所在区域)|行政区[域划]|位于/g;
const venueWords = /(?<!全国)公共资源|政府采购中心/g;
const streetEnd = /^.{0,3}[路街道]/;
const nationalPlatform = /^https?:\/\/[\w.]*ggzy\.gov\.cn\/.*?\/html\/[ab]\/(\d{6})\//;

interface Known {
  title: string;
  url: string | null;
  buyer: Found<string> | null;
  agent: Found<string> | null;
  buyerAddress: string | null;
}

function cluesOf(
  haystack: Haystack,
  { title, buyer, agent, buyerAddress }: Known,
): (Clue & Span)[] {
  const sites = haystack
    .find(siteLabel)
    .slice(0, 3)
    .map((label) => haystack.wordsAfter(label, 40, /[\s。;]/));
  const passage = (from: number, to: number) =>
    placed(haystack.dense.slice(from, to), haystack.spanOf(from, to));
  const addressSpan = buyerAddress && haystack.locate(buyerAddress);
  const venue = haystack.next(venueWords, 0);
  const clues: (Clue & Span)[] = [];
  const add = (found: Found<string> | null, weight: number) => {
    if (found) clues.push({ text: found.value, weight, start: found.start, end: found.end });
  };
  for (const site of sites) add(site, 4 / sites.length);
  add(unplaced(title.slice(0, 200)), 3);
  add(buyer, 3);
  if (buyerAddress)
    add(addressSpan ? placed(buyerAddress, addressSpan) : unplaced(buyerAddress), 2);
  add(venue && passage(Math.max(0, venue.from - 14), venue.from), 1);
  // A public purchasing centre serves its own area, unlike a private agent.
  if (agent?.value.endsWith('中心')) add(agent, 1);
  // A street's name is not cut short, which would make a city of it.
  add(passage(0, 12 + (streetEnd.exec(haystack.dense.slice(12, 16))?.[0].length ?? 0)), 0.5);
  return clues;
}

/** Where the work is. The agent's address and the bidders' names would mislead, so the rest of the text counts for little. */
export function readRegion(haystack: Haystack, known: Known): Found<Region> {
  const clues = cluesOf(haystack, known);
  const code = nationalPlatform.exec(known.url?.slice(0, 200) ?? '')?.[1];
  const region = electRegion(clues, code ? regionOfCode(code).province : null);
  const witness = clues.find(({ text, start, end }) => end > start && namesRegion(text, region));
  return witness ? placed(region, witness) : unplaced(region);
}
