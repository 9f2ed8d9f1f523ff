import type { EChartsOption } from 'echarts';
import { BarChart, LineChart } from 'echarts/charts';
import { GridComponent, LegendComponent, TooltipComponent } from 'echarts/components';
import { init, use as register } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import { useEffect, useRef } from 'react';

register([BarChart, LineChart, GridComponent, LegendComponent, TooltipComponent, SVGRenderer]);

interface Props {
  label: string;
  optionAt: (widthPx: number) => EChartsOption;
  onPick: (index: number) => void;
}

export default function Chart({ label, optionAt, onPick }: Props) {
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!element.current) return;
    const chart = init(element.current, null, { renderer: 'svg' });
    chart.on('click', ({ dataIndex }) => onPick(dataIndex));
    const draw = () => {
      chart.resize();
      chart.setOption(optionAt(chart.getWidth()));
    };
    draw();
    const observer = new ResizeObserver(draw);
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      chart.dispose();
    };
  }, [optionAt, onPick]);

  return <div ref={element} role="img" aria-label={label} style={{ height: '100%' }} />;
}
