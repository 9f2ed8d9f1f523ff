import { forecastFilter, type ForecastFilter } from '@tw/contract-insight';
import { useListFilters } from '@tw/ui';

const { keyword, source, status, regions, industry } = forecastFilter.shape;

/** The list's filters, kept in the address. A value that makes no sense is dropped. */
export function useForecastFilter() {
  const list = useListFilters('keyword', 'source', 'status', 'regions', 'industry');
  const { filters, page, size } = list;
  const filter: ForecastFilter = {
    keyword: keyword.safeParse(filters.keyword).data,
    source: source.safeParse(filters.source).data,
    status: status.catch('ahead').parse(filters.status),
    regions: regions.catch([]).parse(filters.regions?.split(',')),
    industry: industry.safeParse(filters.industry).data,
    page,
    size,
  };
  return { ...list, filter };
}
