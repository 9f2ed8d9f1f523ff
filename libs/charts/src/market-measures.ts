import type { MarketAnalysis, MarketTally, MarketWinner } from '@tw/contract-insight';
import { formatCount } from '@tw/vocabulary';
import type { Measure } from './figures';

export const tallyMeasures = {
  notices: { label: '公告数', unit: 'count', of: (row) => row.notices },
  projects: { label: '项目数', unit: 'count', of: (row) => row.projects },
  budget: { label: '预算金额', unit: 'fen', of: (row) => row.budgetFen },
  award: { label: '中标金额', unit: 'fen', of: (row) => row.awardFen },
} satisfies Record<string, Measure<MarketTally>>;

export const winMeasures = {
  split: { label: '分摊金额', unit: 'fen', of: (row) => row.splitFen },
  share: { label: '份额', unit: 'share', of: (row) => row.share },
  wins: { label: '中标次数', unit: 'count', of: (row) => row.wins },
  consortiumWins: { label: '其中联合体', unit: 'count', of: (row) => row.consortiumWins },
  whole: { label: '参与金额', unit: 'fen', of: (row) => row.awardFen },
} satisfies Record<string, Measure<MarketWinner>>;

export const winnersNote =
  '联合体的金额在“分摊金额”中由成员平分，在“参与金额”中各计全额。单位有误的金额会抬高名次，引用前请打开公告核对。';

export const describeSize = ({ withoutAmount }: MarketAnalysis['basis']) =>
  `同一笔金额在多条公告中出现时只计一次。${formatCount(withoutAmount)} 条公告没有金额，实际规模可能更大。预算与中标金额多来自不同的项目，不能直接相比。`;
