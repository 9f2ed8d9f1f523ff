import { forecastSource, getForecast, listForecasts, type Forecast } from '@tw/contract-insight';
import { textMask, type Notices } from '@tw/server-notices';
import { Refusal, route, type Platform, type Viewer } from '@tw/server-platform';
import { distinct, shanghaiDay } from '@tw/vocabulary';
import type { ForecastRow } from '../insight.migrations';
import { reachOf } from '../reach';
import { createForecastsRepository, type Sight } from './forecasts.repository';

function shown(row: ForecastRow, today: string, { rights }: Viewer): Forecast {
  const waiting = row.toDay < today ? 'overdue' : 'ahead';
  const status = row.followedBy === null ? waiting : 'tendered';
  const mask = rights.granted.includes('contacts') ? (text: string) => text : textMask([]);
  return {
    ...row,
    title: mask(row.title),
    buyer: row.buyer && mask(row.buyer),
    quote: row.quote && mask(row.quote),
    from: row.fromDay,
    to: row.toDay,
    status,
  };
}

export function forecastRoutes({ platform, notices }: { platform: Platform; notices: Notices }) {
  const { clock } = platform;
  const forecasts = createForecastsRepository(platform.tables());

  const sightOf = (viewer: Viewer): Sight => ({
    ...reachOf(viewer, clock.now()),
    sources: forecastSource.options.filter(
      (source) => source !== 'approval' || viewer.rights.granted.includes('approvalQuery'),
    ),
  });

  return [
    route(listForecasts, async ({ input, viewer }) => {
      const today = shanghaiDay(clock.now());
      const muted = [...(await notices.marks.mutedProjectIds(viewer.userId))];
      const { total, items } = await forecasts.list(input, sightOf(viewer), today, muted);
      return { total, items: items.map((row) => shown(row, today, viewer)) };
    }),

    route(getForecast, async ({ input, viewer }) => {
      const row = await forecasts.find(input.id, sightOf(viewer));
      if (!row) throw new Refusal('notFound', '没有这条预测，它可能已被同一项目更新的公告取代');
      return {
        ...shown(row, shanghaiDay(clock.now()), viewer),
        evidence: await notices.summaries(distinct([row.id, row.quotedId]), viewer),
        followedBy: await notices.summaries(distinct([row.followedBy]), viewer),
      };
    }),
  ];
}
