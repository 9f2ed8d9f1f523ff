import type { SideAnalysis } from '@tw/contract-insight';

const quiet = { deals: 0, notices: 0, withoutAmount: 0, noticesWithoutAmount: 0, fen: 0 };

/** A longer gap is more likely a hole in the archive than a pause in the firm's work. */
const longestPause = 12;

const numberOf = (month: string) => Number(month.slice(0, 4)) * 12 + Number(month.slice(5)) - 1;
const monthOf = (number: number) =>
  `${Math.floor(number / 12)}-${String((number % 12) + 1).padStart(2, '0')}`;

/** Fills in the months with no deal, so that a trend's axis is even. */
export const withQuietMonths = (months: SideAnalysis['months']) =>
  months.flatMap((month, at) => {
    const next = months[at + 1]?.key;
    if (!month.key || !next) return month;
    const first = numberOf(month.key) + 1;
    const gap = numberOf(next) - first;
    const length = gap > longestPause ? 0 : gap;
    return [
      month,
      ...Array.from({ length }, (_, step) => ({ ...quiet, key: monthOf(first + step) })),
    ];
  });
