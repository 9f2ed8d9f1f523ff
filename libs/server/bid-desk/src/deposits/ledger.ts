import {
  bidDeposit,
  isTiedUp,
  type DepositLedgerRow,
  type DepositRecord,
  type DepositState,
} from '@tw/contract-bid-desk';
import { pageAmong, Refusal, type Viewer } from '@tw/server-platform';
import { formatMoney, shanghaiDay, sumOf } from '@tw/vocabulary';
import type { Card } from '../cards/card';
import type { Desk } from '../cards/desk';
import { depositsOf } from './deposit-state';

const states = bidDeposit.shape.state.options;

const fenOf = (rows: DepositRecord[]) => sumOf(rows, ({ amountFen }) => amountFen);
const dueAt = ({ returnBy, returnedOn }: DepositLedgerRow) =>
  returnBy && !returnedOn ? returnBy.at : Number.MAX_SAFE_INTEGER;
const mostPressingFirst = (a: DepositLedgerRow, b: DepositLedgerRow) =>
  states.indexOf(a.state) - states.indexOf(b.state) ||
  dueAt(a) - dueAt(b) ||
  b.paidOn.localeCompare(a.paidOn);

function faultOf({ paidOn, agreedReturnOn, returnedOn }: DepositRecord, today: string) {
  if (paidOn > today) return '缴纳日期不能晚于今天';
  if (returnedOn && returnedOn > today) return '退还日期不能晚于今天';
  if (returnedOn && returnedOn < paidOn) return '退还日期不能早于缴纳日期';
  if (agreedReturnOn && agreedReturnOn < paidOn) return '约定退还日期不能早于缴纳日期';
  if (paidOn < '2000' || (agreedReturnOn ?? '') > '2100') return '日期的年份不正确';
  return null;
}

export function createLedger({
  platform: { clock },
  cards,
  holidays,
  own,
  edit,
  record,
  save,
}: Desk) {
  const besides = ({ deposits }: Card, round: number) =>
    deposits.filter((deposit) => deposit.round !== round);

  return {
    async list({ accountId }: Viewer, { page, size }: { page: number; size: number }) {
      const days = await holidays.workingDays();
      const rows = (await cards.ofAccount(accountId)).flatMap((card) => {
        const { id, lot, stage, proceedings } = card;
        const outline = { id, lot, stage, title: proceedings.title, buyer: proceedings.buyer };
        return depositsOf(card, days, clock.now()).map((row) => ({ ...row, card: outline }));
      });

      const totals = {} as Record<DepositState, { count: number; fen: number }>;
      for (const state of states) {
        const alike = rows.filter((row) => row.state === state);
        totals[state] = { count: alike.length, fen: fenOf(alike) };
      }
      return {
        ...pageAmong(rows.sort(mostPressingFirst), { page, size }),
        tiedUpFen: fenOf(rows.filter(isTiedUp)),
        totals,
      };
    },

    find: async (viewer: Viewer, id: number, round: number) =>
      (await own(viewer, id)).deposits.find((deposit) => deposit.round === round),

    save: (viewer: Viewer, { id, ...deposit }: DepositRecord & { id: number }) =>
      edit(viewer, id, async (card) => {
        const was = card.deposits.find(({ round }) => round === deposit.round);
        if (!was && deposit.round > card.proceedings.round)
          throw new Refusal('badInput', `该项目还没有第 ${deposit.round} 次招标`);
        const fault = faultOf(deposit, shanghaiDay(clock.now()));
        if (fault) throw new Refusal('badInput', fault);
        const deposits = [...besides(card, deposit.round), deposit];
        await save({ ...card, deposits: deposits.sort((a, b) => a.round - b.round) });
        const verb = deposit.returnedOn && !was?.returnedOn ? '收回' : was ? '修改' : '登记';
        await record(viewer, card, `${verb}保证金 ${formatMoney(deposit.amountFen)}`);
      }),

    remove: (viewer: Viewer, id: number, round: number) =>
      edit(viewer, id, async (card) => {
        const deposits = besides(card, round);
        if (deposits.length === card.deposits.length) return;
        await save({ ...card, deposits });
        await record(viewer, card, '删除保证金记录');
      }),
  };
}

export type Ledger = ReturnType<typeof createLedger>;
