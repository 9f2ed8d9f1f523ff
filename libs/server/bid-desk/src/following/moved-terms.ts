import {
  bidAmountLabels,
  bidAmountName,
  formatBidAmount,
  type BidAmount,
} from '@tw/contract-bid-desk';
import { changesOfLots } from '@tw/server-notices';
import { wordsOfChange, type TermChange } from '@tw/vocabulary';
import { amountOf } from '../cards/amounts';
import type { Card } from '../cards/card';
import { disagreement } from './moved-dates';

const longestValue = 80;

const clipped = (text: string) =>
  text.length > longestValue ? `${text.slice(0, longestValue)}…` : text;

function lineOf(change: TermChange) {
  if (change.field === 'suspended')
    return `${change.lot ?? '招标'}${change.to ? '已暂停，时间另行通知' : '已恢复'}`;
  const { label, from, to } = wordsOfChange(change);
  return `${label}：${from === null ? '' : `${clipped(from)} → `}${clipped(to)}`;
}

const amountWords = ({ amountFen, doubts }: BidAmount) =>
  amountFen !== null ? formatBidAmount(amountFen) : doubts.length > 0 ? '待核' : '未读到';

function movedAmounts(was: Card, now: Card) {
  return bidAmountName.options.flatMap((name) => {
    const [old, amount] = [amountOf(was, name), amountOf(now, name)];
    const [from, to] = [amountWords(old), amountWords(amount)];
    const label = bidAmountLabels[name] + (now.proceedings.lots.length > 1 ? '合计' : '');
    const { said, disputed } = amount.overruled ?? {};
    if (disputed && said && said !== old.overruled?.said)
      return `${label}：${disagreement(said, to)}`;
    return old.amountFen === amount.amountFen && from === to ? [] : `${label}：${from} → ${to}`;
  });
}

/** What has changed besides the dates. A re-reading finds clauses that were always there, which are no news. */
export function movedTerms(was: Card, now: Card, isReread: boolean) {
  const isSameCall = was.proceedings.call.id === now.proceedings.call.id;
  const changes = isSameCall ? changesOfLots(was.proceedings.lots, now.proceedings.lots) : [];
  const isTold = ({ field, lot }: TermChange) => {
    if (field === 'suspended') return true;
    if (field.startsWith('deadlines.') || isReread) return false;
    return !(field in bidAmountLabels) || lot !== null;
  };
  return [...changes.filter(isTold).map(lineOf), ...movedAmounts(was, now)];
}
