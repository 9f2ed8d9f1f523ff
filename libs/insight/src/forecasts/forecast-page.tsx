import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { endpoint } from '@tw/api';
import { formatMeasure } from '@tw/charts';
import { paths, type OutputOf } from '@tw/contract';
import {
  forecastBasisLabels,
  forecastSourceLabels,
  forecastStatusLabels,
  getForecast,
  type ForecastStatus,
} from '@tw/contract-insight';
import { describePlace, NoticeList, OrganisationActions } from '@tw/notice-screens';
import {
  ButtonLink,
  Figures,
  PageLayout,
  Panel,
  QueryState,
  StatusChip,
  useTabTitle,
  type Tone,
} from '@tw/ui';
import { useParams } from 'react-router';
import { amountLabels, describeReasoning } from './wording';

const { useQuery: useForecast } = endpoint(getForecast).query({ provides: ['Marks'], quiet: true });

const tones: Record<ForecastStatus, Tone> = {
  ahead: 'waiting',
  overdue: 'plain',
  tendered: 'good',
};

function ForecastDetail({ forecast }: { forecast: OutputOf<typeof getForecast> }) {
  const { title, source, status, basis, buyer, quote, evidence, followedBy } = forecast;
  useTabTitle(`预测 · ${title}`);
  const facts = {
    预计招标时间: `${forecast.from} 至 ${forecast.to}`,
    [amountLabels[source]]: formatMeasure(forecast.amountFen, 'fen'),
    业主: buyer && (
      <>
        {buyer} <OrganisationActions name={buyer} role="owner" />
      </>
    ),
    地区: describePlace(forecast),
  };
  const actions = (
    <ButtonLink variant="outlined" to={paths.forecasts}>
      全部预测
    </ButtonLink>
  );

  return (
    <PageLayout title={title} actions={actions}>
      <Panel
        title={`${forecastSourceLabels[source]} · ${forecastBasisLabels[basis]}`}
        actions={<StatusChip label={forecastStatusLabels[status]} tone={tones[status]} />}
      >
        <Figures
          of={facts}
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            gap: '0.6rem 2.4rem',
            mb: '1em',
            dd: { fontWeight: 600 },
          }}
        />
        {quote && (
          <Box component="blockquote" sx={{ mx: 0, p: 1.5, bgcolor: 'action.selected' }}>
            公告原文：{quote}
          </Box>
        )}
        <Typography color="textSecondary">
          {describeReasoning(forecast)}
          {status === 'overdue' && '窗口已过，本站未收录到招标公告，这不表示它没有招标。'}
        </Typography>
      </Panel>
      {followedBy.length > 0 && (
        <Panel flush title="随后的招标">
          <NoticeList label="随后的招标" items={followedBy} />
        </Panel>
      )}
      <Panel flush title="依据的公告">
        <NoticeList label="依据的公告" items={evidence} />
      </Panel>
    </PageLayout>
  );
}

export default function ForecastPage() {
  const query = useForecast({ id: Number(useParams()['id']) });
  return (
    <QueryState query={query}>{(forecast) => <ForecastDetail forecast={forecast} />}</QueryState>
  );
}
