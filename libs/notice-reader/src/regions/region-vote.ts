import { addTo } from '@tw/vocabulary';
import { placesIn, regionsByCode } from './place-names';
import type { Region } from './region-tree';

export interface Clue {
  text: string;
  weight: number;
}

interface Vote {
  region: Region;
  weight: number;
  isHint: boolean;
  isShared: boolean;
}

function votesOf(clues: Clue[]): Vote[] {
  const votes: Vote[] = [];
  for (const { text, weight } of clues) {
    placesIn(text).forEach(({ regions, isFull, isHint, isShared }, order) => {
      // An address runs from the large to the small, so an earlier name outweighs a later one.
      const share = (weight * (isFull ? 1 : 0.6)) / regions.length / (1 + order / 10);
      for (const region of regions) votes.push({ region, weight: share, isHint, isShared });
    });
  }
  return votes;
}

/** The name with the most weight, or null on a tie. */
function winner(votes: Vote[], level: keyof Region): string | null {
  const totals = new Map<string, number>();
  for (const { region, weight } of votes) {
    const name = region[level];
    if (name) addTo(totals, name, weight);
  }
  let leader: string | null = null;
  let most = 0;
  for (const [name, total] of totals) {
    if (total >= most) leader = total > most ? name : null;
    most = Math.max(most, total);
  }
  return leader;
}

/** The region on which the clues agree best, settled from the province down. */
export function electRegion(clues: Clue[], knownProvince: string | null = null): Region {
  const all = votesOf(clues);
  const firm = (votes: Vote[]) => votes.filter(({ isHint }) => !isHint);
  const province =
    knownProvince ??
    winner(
      firm(all).filter(({ isShared }) => !isShared),
      'province',
    );
  const inProvince = all.filter(({ region }) => region.province === province);
  const city = winner(firm(inProvince), 'city') ?? (province?.endsWith('市') ? province : null);
  const county = winner(
    inProvince.filter(({ region }) => region.city === city),
    'county',
  );
  return { province, city, county };
}

/** Whether a text names this region, or a larger one around it. */
export const namesRegion = (text: string, { province, city, county }: Region) =>
  placesIn(text).some(({ regions }) =>
    regions.some(
      (place) =>
        place.province === province &&
        (place.city ?? city) === city &&
        (place.county ?? county) === county,
    ),
  );

/** The region of a division code, or of its nearest parent when the code is no longer in use. */
export function regionOfCode(code: string): Region {
  const current = code.startsWith('66') ? '650000' : code;
  const known = [6, 4, 2]
    .map((length) => regionsByCode.get(current.slice(0, length).padEnd(6, '0')))
    .find(Boolean);
  const { province = null, city = null, county = null } = known ?? {};
  return { province, city: province?.endsWith('市') ? province : city, county };
}

/** A cell of a region column: an address, a place name or a division code. `province` settles namesakes. */
export function parseRegion(written: string, province: string | null = null): Region {
  const text = written.replace(/\s/g, '').slice(0, 200);
  if (/^(?:\d{2}|\d{4}|\d{6}|\d{9}|\d{12})$/.test(text)) return regionOfCode(text);
  const clues = [{ text, weight: 1 }];
  const found = electRegion(clues);
  const isNamesake =
    province &&
    placesIn(text).some(({ regions }) => regions.some((one) => one.province === province));
  return isNamesake ? electRegion(clues, province) : found;
}
