import { addTo } from '@tw/vocabulary';
import type { Subject } from './contest';

/** Nationwide a bare name such as 东方 is only a word, so a county must be at home in this market. */
const leastNotices = 3;

/** Knows a market's counties by their short names: 夷陵 for 夷陵区. */
export function countiesOf(market: readonly Subject[]) {
  const uses = new Map<string, number>();
  for (const { county } of market) if (county) addTo(uses, county);
  const byShortName = new Map(
    [...uses]
      .filter(([county, notices]) => notices >= leastNotices && /^\p{L}{2}./u.test(county))
      .map(([county]) => [county.slice(0, 2), county]),
  );
  const anyName = new RegExp([...byShortName.keys()].join('|'));
  const namedIn = (text: string) => byShortName.get(anyName.exec(text)?.[0] ?? '') ?? null;
  return { namedIn, of: ({ county, title }: Subject) => county ?? namedIn(title) };
}
