import type { DealSide, DealVolume, RelationKind, SideAnalysis } from '@tw/contract-insight';
import { formatCount, formatMoney } from '@tw/vocabulary';
import { formatMeasure, type Chart, type Measure } from './figures';
import { withQuietMonths } from './quiet-months';

export const dealSideLabels: Record<DealSide, string> = {
  winner: '作为供应商',
  owner: '作为业主',
  agent: '作为代理机构',
};

/** The relations that say most about each side. */
export const relationsOfSide: Record<DealSide, RelationKind[]> = {
  winner: ['rival', 'partner', 'agent'],
  owner: ['agent'],
  agent: ['client'],
};

export const shortlistingsNote = '只统计既有候选人公示、又有中标结果的项目；未入围的投标不在其中。';

const amount: Measure<DealVolume> = { label: '金额', unit: 'fen', of: ({ fen }) => fen };
const deals: Measure<DealVolume> = { label: '次数', unit: 'count', of: (row) => row.deals };
const unpriced: Measure<DealVolume> = {
  label: '无金额',
  unit: 'count',
  of: (row) => row.withoutAmount,
};

/** A side's three totals, and how they are counted. */
export function sideTotals({ side, named, total, shared }: SideAnalysis) {
  const deal = side === 'winner' ? '中标' : '成交';
  const sharedAmount = shared.fen === null ? '' : `、${formatMoney(shared.fen)}`;
  const consortia = `含联合体中标 ${shared.deals} 次${sharedAmount}，按全额计。`;
  return {
    named: { label: side === 'winner' ? '中标公告' : '相关公告', value: formatCount(named) },
    deals: { label: `${deal}次数`, value: formatCount(total.deals) },
    amount: { label: `${deal}金额`, value: formatMeasure(total.fen, 'fen') },
    note: `${deal}按标段计，重复公告只计一次；依据 ${formatCount(total.notices)} 条公告，其中 ${formatCount(total.withoutAmount)} 次${deal}没有金额（如按费率报价，或金额待核）。${shared.deals > 0 ? consortia : ''}`,
  };
}

export function sideCharts(analysis: SideAnalysis) {
  const { side, total, concentration } = analysis;
  const counterpart = side === 'winner' ? '客户' : '供应商';
  const shared = {
    kind: 'bar',
    basis: { notices: total.notices, withoutAmount: total.noticesWithoutAmount },
  } as const;

  type Breakdown = Chart<SideAnalysis['months'][number]>;
  const breakdown = (dimension: string, rows: Breakdown['rows']): Breakdown => ({
    ...shared,
    title: `${dimension}分布`,
    dimension,
    rows,
    labelOf: ({ key }) => key ?? '未知',
    measures: [amount, deals, unpriced],
  });

  const months: Breakdown = {
    ...breakdown('月份', withQuietMonths(analysis.months)),
    title: side === 'winner' ? '中标走势' : '成交走势',
    kind: 'trend',
    measures: [deals, amount, unpriced],
  };

  const counterparts: Chart<SideAnalysis['counterparts'][number]> = {
    ...shared,
    title: `主要${counterpart}`,
    dimension: counterpart,
    rows: analysis.counterparts,
    labelOf: ({ name }) => name,
    measures: [amount, deals, unpriced],
    conclusion:
      concentration &&
      `最大的${counterpart}占 ${formatMeasure(concentration.top1, 'share')}，前三名占 ${formatMeasure(concentration.top3, 'share')}（按 ${concentration.deals} 次有金额的成交，联合体算一家）。`,
  };

  return {
    months,
    counterparts,
    regions: breakdown('地区', analysis.regions),
    industries: breakdown('行业', analysis.industries),
  };
}
