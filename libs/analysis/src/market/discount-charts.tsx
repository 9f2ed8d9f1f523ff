import type { MarketAnalysis } from '@tw/contract';
import { formatCount } from '@tw/ui';
import { ChartPanel, formatMeasure, isThin } from '@tw/ui/charts';
import { noticeAddress } from './addresses';

export function DiscountCharts({ discounts }: Pick<MarketAnalysis, 'discounts'>) {
  const { notices, projects, incomparable, median, bands, deepest } = discounts;
  const basis = { notices, withoutAmount: 0 };
  const conclusion = isThin({ notices: projects, withoutAmount: 0 }, 'share')
    ? `只有 ${projects} 个项目可比，样本太少，不作结论。`
    : `${formatCount(projects)} 个项目的中标价比预算下浮的中位数为 ${formatMeasure(median, 'share')}。`;
  return (
    <>
      <ChartPanel
        title="中标价下浮"
        kind="bar"
        dimension="下浮率"
        rows={projects > 0 ? bands : []}
        labelOf={({ label }) => label}
        linkOf={() => undefined}
        measures={[{ label: '项目数', unit: 'count', of: (band) => band.projects }]}
        basis={basis}
        conclusion={conclusion}
        note={`只比较所选公告中预算与中标金额俱全的项目。${
          incomparable > 0
            ? `另有 ${formatCount(incomparable)} 个项目两者相差悬殊或部分标段没有金额，未列入。`
            : ''
        }`}
      />
      <ChartPanel
        title="下浮最多的项目"
        kind="bar"
        dimension="项目"
        rows={deepest}
        labelOf={({ title }) => title}
        linkOf={noticeAddress}
        measures={[
          { label: '下浮率', unit: 'share', of: (project) => project.discount },
          { label: '预算金额', unit: 'fen', of: (project) => project.budgetFen },
          { label: '中标金额', unit: 'fen', of: (project) => project.awardFen },
        ]}
        basis={basis}
        note="部分标段尚未定标的项目，下浮率会偏高。"
      />
    </>
  );
}
