import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { comparisonChart, marketCharts, whyNotCompared } from '@tw/charts';
import type { MarketAnalysis } from '@tw/contract-insight';
import { searchAddress } from '@tw/notice-screens';
import { Panel } from '@tw/ui';
import { industry, type NoticeQuery } from '@tw/vocabulary';
import { ChartPanel } from '../charts';
import { noticeAddress, partAddress, periodAddress, regionAddress } from './addresses';

const columns = { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' };

/** Each chart of a market, with the way from its rows to their notices. */
export function MarketPanels({ market, query }: { market: MarketAnalysis; query: NoticeQuery }) {
  const { comparison } = market;
  const charts = marketCharts(market);
  return (
    <>
      <ChartPanel {...charts.trend} linkOf={(period) => periodAddress(query, period)} />
      {comparison.status === 'compared' ? (
        <ChartPanel
          {...comparisonChart(comparison, query)}
          opensAs="table"
          linkOf={(period) => periodAddress(query, period)}
        />
      ) : (
        <Panel title="与上期相比">
          <Typography color="textSecondary">{whyNotCompared[comparison.status]}</Typography>
        </Panel>
      )}
      <Box sx={{ display: 'grid', gridTemplateColumns: columns, gap: 2 }}>
        <ChartPanel
          {...charts.regions}
          linkOf={({ name }) =>
            name ? regionAddress(query, name) : partAddress(query, { of: 'noRegion' })
          }
        />
        <ChartPanel
          {...charts.industries}
          linkOf={({ name }) =>
            name
              ? searchAddress({ ...query, industries: [industry.parse(name)] })
              : partAddress(query, { of: 'noIndustry' })
          }
        />
        <ChartPanel
          {...charts.bands}
          linkOf={(band) => partAddress(query, { of: 'amount', band: market.bands.indexOf(band) })}
        />
        <ChartPanel
          {...charts.winners}
          linkOf={({ name }) => partAddress(query, { of: 'winner', name })}
        />
        <ChartPanel
          {...charts.owners}
          linkOf={({ name }) => partAddress(query, { of: 'owner', name })}
        />
        <ChartPanel
          {...charts.agents}
          linkOf={({ name }) => partAddress(query, { of: 'agent', name })}
        />
        <ChartPanel
          {...charts.discounts}
          linkOf={(row) =>
            partAddress(query, { of: 'discount', band: charts.discounts.rows.indexOf(row) })
          }
        />
        <ChartPanel {...charts.deepestDiscounts} linkOf={noticeAddress} />
      </Box>
    </>
  );
}
