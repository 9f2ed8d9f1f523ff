import type { Theme } from '@mui/material/styles';
import { formatMeasure, type Figures, type Measure } from '@tw/charts';
import type { EChartsOption } from 'echarts';

const lineColour = '#D9822B';

function shared({ palette, typography }: Theme): EChartsOption {
  return {
    animation: false,
    textStyle: { fontFamily: typography.fontFamily },
    color: [palette.primary.light, lineColour],
    // Drawn into the SVG, so that a name from a notice is never read as HTML.
    tooltip: {
      trigger: 'axis',
      renderMode: 'richText',
      confine: true,
      axisPointer: { type: 'shadow' },
    },
  };
}

function seriesOf<Row>({ label, unit, of }: Measure<Row>, rows: Row[]) {
  const valueFormatter = (value: unknown) =>
    formatMeasure(typeof value === 'number' ? value : null, unit);
  return { name: label, data: rows.map(of), tooltip: { valueFormatter } };
}

export function barOption<Row>(
  { rows, labelOf, measures: [measure] }: Figures<Row>,
  theme: Theme,
  widthPx: number,
): EChartsOption {
  const { text } = theme.palette;
  return {
    ...shared(theme),
    grid: { left: 0, right: 84, top: 0, bottom: 0 },
    xAxis: { type: 'value', show: false, max: 'dataMax' },
    yAxis: {
      type: 'category',
      inverse: true,
      data: rows.map(labelOf),
      axisLine: { show: false },
      axisLabel: { color: text.primary, interval: 0, width: widthPx * 0.42, overflow: 'truncate' },
    },
    series: {
      ...seriesOf(measure, rows),
      type: 'bar',
      barMaxWidth: 14,
      itemStyle: { borderRadius: 2 },
      label: {
        show: true,
        position: 'right',
        color: text.secondary,
        formatter: ({ value }) =>
          formatMeasure(typeof value === 'number' ? value : null, measure.unit),
      },
    },
  };
}

export function trendOption<Row>(
  { rows, labelOf, measures }: Figures<Row>,
  theme: Theme,
): EChartsOption {
  const { text, divider } = theme.palette;
  const drawn = measures.slice(0, 2);
  return {
    ...shared(theme),
    legend: { top: 0, selectedMode: false, textStyle: { color: text.secondary } },
    grid: { left: 0, right: 0, top: 36, bottom: 0 },
    xAxis: {
      type: 'category',
      data: rows.map(labelOf),
      axisLine: { lineStyle: { color: divider } },
      axisLabel: { color: text.secondary },
    },
    yAxis: drawn.map(({ unit }, index) => ({
      type: 'value',
      alignTicks: index > 0,
      minInterval: unit === 'share' ? 0 : 1,
      splitLine: { show: index === 0, lineStyle: { color: divider } },
      axisLabel: {
        color: text.secondary,
        formatter: (value: number) => formatMeasure(value, unit),
      },
    })),
    series: drawn.map((measure, index) =>
      index === 0
        ? {
            ...seriesOf(measure, rows),
            type: 'bar',
            barMaxWidth: 28,
            itemStyle: { borderRadius: 2 },
          }
        : { ...seriesOf(measure, rows), type: 'line', yAxisIndex: 1, symbolSize: 5 },
    ),
  };
}
