import type { BidDate, DepositRecord } from '@tw/contract-bid-desk';
import { addDays } from '@tw/vocabulary';
import { isOpen, type Card } from '../cards/card';
import { stepsOf } from '../cards/proceedings';
import { wholeDay } from '../dates/bid-date';
import { dayOfStep } from '../dates/statutory';
import type { WorkingDays } from '../holidays/working-days';

const daysToSign = 30;

/** When a deposit must be back. Where the contract's day is not known, the latest that the law allows is taken. */
export function returnDateOf(
  { proceedings, regime, stage }: Card,
  { round, agreedReturnOn }: DepositRecord,
  days: WorkingDays,
): BidDate | null {
  if (agreedReturnOn)
    return wholeDay('depositReturn', { day: agreedReturnOn, estimate: false }, null);

  const isLatest = round === proceedings.round;
  // The deposit stands for every lot of the card, and some are still undecided.
  if (isLatest && !proceedings.decided) return null;

  const awarded = dayOfStep(stepsOf(proceedings, round, 'award').at(-1));
  const announced = dayOfStep(stepsOf(proceedings, round, 'contract').at(-1));
  const signed = announced ?? (awarded && addDays(awarded, daysToSign));
  if (!regime || !signed) return null;
  const signing = announced ? '按合同公告日计' : `按中标公告后第 ${daysToSign} 日签订计`;

  if (regime === 'tendering')
    return wholeDay(
      'depositReturn',
      days.onOrAfter(addDays(signed, 5)),
      `合同签订后 5 日内，${signing}（招标投标法实施条例第五十七条）`,
    );

  const mayHaveWon = isLatest && (stage === 'won' || isOpen({ stage }));
  const [from, rule] =
    awarded && !mayHaveWon
      ? [awarded, '中标通知书发出后 5 个工作日内，按中标公告日计']
      : [signed, `合同签订后 5 个工作日内，${signing}`];
  return wholeDay('depositReturn', days.after(from, 5), `${rule}（政府采购法实施条例第三十三条）`);
}
