import { amountUnitIn, leadingAmount } from '../values/amounts';
import type { Found, Sheet } from './sheet';

/** Below this, a figure with no unit anywhere is a row number, a rate or ten-thousands. */
const smallestBareFen = 1000_00;
/** A figure this large under a 万元 label is yuan typed into the wrong form. */
const largestLabelledFen = 200_000 * 1e6;
const perUnitLabel = /元\/(?!年)|%\)|单价|费率|[浮惠扣]率/;

/** The sum of money at an offset, in the unit of its label unless it names its own. */
export function sumAt({ text }: Sheet, at: number, label: string): Found<number> | null {
  const unit = amountUnitIn(label);
  const amount = leadingAmount(text.slice(at, at + 90), unit ?? '元');
  if (!amount?.fen) return null;
  const isUnsure = !amount.hasUnit && (!unit || perUnitLabel.test(label) || unit === '元');
  if (isUnsure && amount.fen < smallestBareFen) return null;
  const isYuan = !amount.hasUnit && unit === '万元' && amount.fen >= largestLabelledFen;
  return {
    value: isYuan ? Math.round(amount.fen / 1e4) : amount.fen,
    start: at + amount.start,
    end: at + amount.end,
  };
}
