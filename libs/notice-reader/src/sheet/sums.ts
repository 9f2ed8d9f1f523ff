import { amountUnitIn, leadingAmount } from '../values/amounts';
import { type Found, placed } from './found';
import type { Sheet } from './sheet';

/** Below these, a figure that names no unit is a row number, a rate or ten-thousands. */
const smallestBareFen = 10_000_00;
const smallestLabelledFen = 1000_00;
/** A figure this large under a 万元 label is yuan typed into the wrong form. */
const largestLabelledFen = 200_000 * 1e6;
const perUnit = /^(?!.*(?:总|金额)).*单价|元\/(?![年%]|[^()]{0,4}率)/;
const firstRowNumber = /^0?1$/;

/** The sum of money at an offset, in the unit of its label unless it names its own. */
export function sumAt(
  { text }: Sheet,
  at: number,
  label: string,
  limit = at + 90,
): Found<number> | null {
  const unit = amountUnitIn(label);
  const amount = leadingAmount(text.slice(at, Math.min(limit, at + 90)), unit ?? '元');
  if (!amount?.fen || perUnit.test(label)) return null;
  const span = { start: at + amount.start, end: at + amount.end };
  if (amount.hasUnit) return placed(amount.fen, span);
  const isTooSmall = amount.fen < (unit ? smallestLabelledFen : smallestBareFen);
  if (isTooSmall || firstRowNumber.test(text.slice(span.start, span.end))) return null;
  const isYuan = unit === '万元' && amount.fen >= largestLabelledFen;
  return placed(isYuan ? Math.round(amount.fen / 1e4) : amount.fen, span);
}
