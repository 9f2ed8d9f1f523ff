import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useTheme } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { describeBasis, isThin, thinDataWarning, type Chart } from '@tw/charts';
import { Loading, Panel, Toggles } from '@tw/ui';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { barOption, trendOption } from './chart-options';
import { saveFigures } from './figures-csv';
import { FiguresTable } from './figures-table';

const Drawing = lazy(() => import('./chart'));

const barPitchPx = 30;
const trendHeightPx = 260;

const views = { chart: '图表', table: '表格' };
type View = keyof typeof views;

interface Props<Row> extends Chart<Row> {
  /** The address of the notices behind a row. */
  linkOf: (row: Row) => string | undefined;
  /** What narrows the chart, above it. */
  controls?: ReactNode;
  opensAs?: View;
}

/** A chart with what it rests on, its numbers as a table, and their export. */
export function ChartPanel<Row>(props: Props<Row>) {
  const { title, kind, basis, rows, measures, linkOf, conclusion, note, opensAs } = props;
  const theme = useTheme();
  const navigate = useNavigate();
  const [chosen, choose] = useState<View>();
  const thin = isThin(basis, measures[0].unit);
  const view = chosen ?? opensAs ?? (thin ? 'table' : 'chart');

  function open(index: number) {
    const row = rows[index];
    const to = row === undefined ? undefined : linkOf(row);
    if (to) void navigate(to);
  }

  const actions = rows.length > 0 && (
    <>
      <Toggles label={`${title}的显示方式`} choices={views} value={view} onChange={choose} />
      <Button aria-label={`导出${title}`} onClick={() => saveFigures(title, props)}>
        导出
      </Button>
    </>
  );

  return (
    <Panel title={title} actions={actions}>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 }}>
        {props.controls}
        {rows.length === 0 && <Typography color="textSecondary">暂无可统计的数据。</Typography>}
        {rows.length > 0 && thin && <Typography color="warning">{thinDataWarning}</Typography>}
        {rows.length > 0 && !thin && conclusion && <Typography>{conclusion}</Typography>}
        {rows.length > 0 && view === 'table' && <FiguresTable {...props} />}
        {rows.length > 0 && view === 'chart' && (
          <Box sx={{ height: kind === 'bar' ? rows.length * barPitchPx : trendHeightPx }}>
            <Suspense fallback={<Loading />}>
              <Drawing
                label={`${title}图，数字见表格`}
                optionAt={(widthPx) =>
                  kind === 'bar' ? barOption(props, theme, widthPx) : trendOption(props, theme)
                }
                onPick={open}
              />
            </Suspense>
          </Box>
        )}
        <Typography variant="caption" color="textSecondary">
          {describeBasis(basis)}
          {note}
        </Typography>
      </Box>
    </Panel>
  );
}
