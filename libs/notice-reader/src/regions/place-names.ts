import { shortProvince } from '@tw/vocabulary';
import { newAreas } from './new-areas';
import { isHint, isLoose, isPlace, type Setting } from './place-doubts';
import { type Region, regionTree } from './region-tree';

interface Name {
  /** Every region that goes by this name. */
  regions: Region[];
  /** Whether the name has its 省, 市 or 县; without it, it may be an ordinary word. */
  isFull: boolean;
}

export interface Mention extends Name {
  /** It may be just a word (东方, 老城区), and counts only inside a city that is known otherwise. */
  isHint: boolean;
  /** Several provinces have the name (鼓楼区), or it is too unsure to choose among them. */
  isShared: boolean;
}

const peoples =
  /(?:土家|蒙古|朝鲜|布依|哈尼|傈僳|景颇|哈萨克|柯尔克孜|仡佬|仫佬|毛南|拉祜|纳西|达斡尔|[回藏苗彝壮侗瑶白傣黎满畲羌佤水土各])族?/;
const autonomy = new RegExp(`(?<=..)(?:${peoples.source})*自治([州县旗])$`);
/** Some cities list a district under a name that any city's could have. */
const vagueName =
  /^(?:[城郊矿东西南北中新]|市辖|高新|新城|工业园|(?:高新|经济)?(?:技术)?(?:产业)?开发)区$/;

const names = new Map<string, Name>();
const lengthsByStart = new Map<number, number[]>();
const startOf = (text: string, at = 0) =>
  text.charCodeAt(at) * 0x4000 + (text.charCodeAt(at + 1) & 0x3fff);
export const regionsByCode = new Map<string, Region>();

function addName(name: string, region: Region, isFull: boolean) {
  if (name.length < 2 || vagueName.test(name)) return;
  const known = names.get(name);
  // 吉林 and 海南 mean the provinces, and 朝阳 the city, before any smaller place.
  if (!known) names.set(name, { regions: [region], isFull });
  else if (isFull || (region.county && known.regions[0]?.county)) known.regions.push(region);
  const lengths = new Set([...(lengthsByStart.get(startOf(name)) ?? []), name.length]);
  lengthsByStart.set(
    startOf(name),
    [...lengths].sort((a, b) => b - a),
  );
}

function addPlace(code: string, name: string, region: Region) {
  regionsByCode.set(code, region);
  if (region.city === region.province && !region.county) return;
  const everyday = name.replace(autonomy, '$1');
  for (const full of new Set([name, everyday])) addName(full, region, !/(?:镇|街道)$/.test(full));
  const short = region.city
    ? everyday.replace(/(?:地区|林区|新区|[市州盟县区旗])$/, '')
    : shortProvince(name);
  // The small cities that provinces run directly (东方, 昆玉) have bare names that are everyday words.
  if (short !== everyday && (code.slice(2, 4) !== '90' || short.length > 2))
    addName(short, region, false);
}

const cities = regionTree.flatMap((province) =>
  province.children.map((city) => ({ province: province.name, city })),
);
for (const { code, name } of regionTree)
  addPlace(code, name, { province: name, city: null, county: null });
for (const { province, city } of cities)
  addPlace(city.code, city.name, { province, city: city.name, county: null });
for (const { province, city } of cities) {
  for (const { code, name } of city.children)
    addPlace(code, name, { province, city: city.name, county: name });
}
addName('兵团', { province: '新疆维吾尔自治区', city: null, county: null }, false);
for (const [name, code] of Object.entries(newAreas)) {
  const region = regionsByCode.get(code);
  if (region) addName(name, region, true);
}

function longestNameAt(text: string, at: number): string | undefined {
  const lengths = lengthsByStart.get(startOf(text, at));
  if (!lengths) return undefined;
  for (const length of lengths) {
    const words = text.slice(at, at + length);
    if (names.has(words)) return words;
  }
  return undefined;
}

function mentionOf(words: string, { regions, isFull }: Name, setting: Setting): Mention {
  const [first] = regions;
  const isShared =
    regions.some(({ province }) => province !== first?.province) ||
    (Boolean(first?.city) && isLoose(words, isFull, setting));
  return { regions, isFull, isHint: isHint(words, regions, isFull, setting), isShared };
}

/** The places that a text names, longest name first, leaving out streets such as 南京路. */
export function placesIn(text: string): Mention[] {
  const found = new Map<Name, Mention>();
  let placeEnd = 0;
  for (let at = 0; at < text.length - 1; at++) {
    const words = longestNameAt(text, at);
    const name = words && names.get(words);
    if (!name) continue;
    const end = at + words.length;
    const setting = {
      before: text.slice(placeEnd, at),
      after: text.slice(end, end + 4),
      isFirst: placeEnd === 0,
    };
    at = end - 1;
    if (!isPlace(words, name.isFull, setting)) continue;
    // A name that stands twice counts once, where it is surest.
    const [known, mention] = [found.get(name), mentionOf(words, name, setting)];
    if (!known || known.isHint || (known.isShared && !mention.isHint)) found.set(name, mention);
    placeEnd = end;
  }
  return [...found.values()];
}
