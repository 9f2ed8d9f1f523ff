import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import {
  describeSize,
  formatMeasure,
  tallyMeasures,
  type MarketAnalysis,
  type NoticeQuery,
} from '@tw/contract';
import { Panel, searchAddress } from '@tw/ui';
import { Link as RouterLink } from 'react-router';

interface Props {
  market: MarketAnalysis;
  query: NoticeQuery;
}

export function MarketSize({ market, query }: Props) {
  const notices = (
    <Link component={RouterLink} to={searchAddress(query)}>
      查看公告
    </Link>
  );
  return (
    <Panel title="市场规模" actions={notices}>
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '1fr 1fr', md: 'repeat(4, 1fr)' },
          gap: 2,
          m: 0,
          mb: 1.5,
        }}
      >
        {Object.values(tallyMeasures).map(({ label, unit, of }) => (
          <div key={label}>
            <Typography component="dt" color="textSecondary">
              {label}
            </Typography>
            <Typography component="dd" variant="h5">
              {formatMeasure(of(market.size), unit)}
            </Typography>
          </div>
        ))}
      </Box>
      <Typography variant="caption" color="textSecondary">
        {describeSize(market.basis)}
      </Typography>
    </Panel>
  );
}
