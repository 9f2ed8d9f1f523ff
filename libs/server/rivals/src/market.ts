import { addTo, sum } from '@tw/vocabulary';
import type { Contest } from './contest';
import { countiesOf } from './counties';
import { firmsIn, type Firm } from './firms';
import { titleComparer } from './likeness';

/** Shares out a whole of 1 among firms, and hands each share on to the words of its name and to its company. */
export function spreadOver(firms: Firm[], valueOf: (firm: Firm) => number) {
  const values = firms.map(valueOf);
  const whole = sum(values);
  const [words, company] = [new Map<number, number>(), new Map<Firm, number>()];
  firms.forEach((firm, at) => {
    const own = (values[at] ?? 0) / whole;
    for (const word of firm.words) addTo(words, word, own);
    for (const { other, share } of firm.company) addTo(company, other, own * share);
  });
  return { whole, words, company };
}

/** All that can be worked out from past contests before the tender is known. */
export function marketOf(contests: readonly Contest[]) {
  const firms = firmsIn(contests);
  const counties = countiesOf(contests);
  return {
    contests,
    firms,
    counties,
    countyAt: contests.map(counties.of),
    compareTitles: titleComparer(contests),
    usual: spreadOver(firms, ({ activity }) => activity),
  };
}

export type Market = ReturnType<typeof marketOf>;
