import { useTheme } from '@mui/material/styles';
import { GraphChart } from 'echarts/charts';
import { LegendComponent } from 'echarts/components';
import { init, use as register } from 'echarts/core';
import { LabelLayout } from 'echarts/features';
import { SVGRenderer } from 'echarts/renderers';
import { useEffect, useRef } from 'react';

register([GraphChart, LabelLayout, LegendComponent, SVGRenderer]);

const colours = ['#1F3A5F', '#409EFF', '#2E9E6B', '#D9822B', '#8A63D2', '#D1495B', '#2AA5B0'];

interface Props {
  label: string;
  groups: string[];
  nodes: { id: number; name: string; group: string; large: boolean }[];
  edges: { from: number; to: number; weight: number }[];
  onPick: (id: number) => void;
}

export default function GraphDrawing({ label, groups, nodes, edges, onPick }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const { palette, typography } = useTheme();

  useEffect(() => {
    if (!element.current) return;
    const chart = init(element.current, null, { renderer: 'svg' });
    chart.on('click', ({ dataType, dataIndex }) => {
      const node = nodes[dataIndex];
      if (dataType === 'node' && node) onPick(node.id);
    });

    function draw() {
      // ECharts cannot lay a graph out in no space, as in a tab that is being hidden.
      if (!element.current?.clientWidth) return;
      chart.resize();
      const room = Math.min(chart.getWidth() - 100, chart.getHeight() - 80);
      const reach = room / (0.3 + 2.4 * Math.sqrt(nodes.filter(({ large }) => large).length));
      chart.setOption(
        {
          animation: false,
          color: colours,
          textStyle: { fontFamily: typography.fontFamily },
          legend: {
            top: 0,
            data: groups.filter((name) => nodes.some(({ group }) => group === name)),
            selectedMode: false,
            textStyle: { color: palette.text.secondary },
          },
          series: {
            type: 'graph',
            layout: 'force',
            // Starting from a circle, one graph always settles in one shape.
            force: {
              initLayout: 'circular',
              layoutAnimation: false,
              edgeLength: reach * 0.7,
              repulsion: reach * 2.2,
              gravity: 0.15,
            },
            roam: true,
            categories: groups.map((name) => ({ name })),
            label: {
              show: true,
              fontSize: 11,
              position: 'bottom',
              width: 68,
              overflow: 'break',
              color: palette.text.primary,
            },
            labelLayout: { hideOverlap: true },
            emphasis: { focus: 'adjacency' },
            data: nodes.map(({ id, name, group, large }) => ({
              id: String(id),
              name,
              category: groups.indexOf(group),
              symbolSize: large ? 26 : 13,
            })),
            links: edges.map(({ from, to, weight }) => ({
              source: String(from),
              target: String(to),
              lineStyle: { color: 'target', opacity: 0.4, width: 1 + Math.log2(weight) },
            })),
          },
        },
        true,
      );
    }
    const observer = new ResizeObserver(draw);
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      chart.dispose();
    };
  }, [groups, nodes, edges, onPick, palette, typography]);

  return <div ref={element} role="img" aria-label={label} style={{ height: '100%' }} />;
}
