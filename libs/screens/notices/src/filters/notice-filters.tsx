import { Inline } from '@tw/ui';
import Box from '@mui/material/Box';
import type { SearchFacets } from '@tw/contract';
import {
  judgedKinds,
  noticeKinds,
  procurementMethod,
  statusFilterLabels,
  workType,
  type NoticeKind,
  type NoticeQuery,
} from '@tw/vocabulary';
import type { ReactNode } from 'react';
import { AreaPicker } from '../areas/area-picker';
import { ChoiceMenu } from './choice-menu';
import { ChoiceToggles, FilterRow } from './choice-row';
import { choicesOf } from './choices';
import { DateFilter } from './date-filter';
import type { FilterProps } from './filter-props';
import { FitFilter } from './fit-filter';
import { AmountFilter, FactFilters } from './number-filters';
import { ProjectRows } from './project-rows';
import { RegionRows } from './region-row';
import { useFilterOptions } from './use-filter-options';

interface Props extends FilterProps {
  /** Counts to show beside the choices. */
  facets?: SearchFacets;
  /** The kinds on offer, where not all are. */
  kinds?: readonly NoticeKind[];
  /** Leaves out the date and the status, which mean nothing to a saved query. */
  timeless?: boolean;
  /** Drawn after the last filter. */
  children?: ReactNode;
}

/** The filters of a query's collection that are a click or two away. */
export function NoticeFilters({ query, onChange, facets, kinds, timeless, children }: Props) {
  const isNotice = query.collection === 'notice';
  // Only a call for bids can fit or close. A condition that came with the address still shows.
  const offersCalls = isNotice && (kinds?.some((kind) => judgedKinds.includes(kind)) ?? true);
  const options = useFilterOptions(query);
  const bind = <Field extends keyof NoticeQuery>(field: Field) => ({
    value: query[field],
    onChange: (value: NoticeQuery[Field]) => onChange({ ...query, [field]: value }),
  });
  const kindChoices = choicesOf(
    kinds ?? options.kinds,
    facets?.kinds,
    (kind) => noticeKinds[kind].label,
  ).filter(({ value, count }) => count !== 0 || query.kinds.includes(value));

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 0.75 }}>
      {isNotice ? (
        <FilterRow label="类型">
          <ChoiceToggles choices={kindChoices} {...bind('kinds')} />
        </FilterRow>
      ) : (
        <ProjectRows query={query} onChange={onChange} facets={facets} />
      )}
      {facets && <RegionRows query={query} onChange={onChange} facets={facets} />}
      <Inline sx={{ mt: 0.5 }}>
        <AreaPicker {...bind('regions')} />
        {!timeless && <DateFilter query={query} onChange={onChange} />}
        <AmountFilter query={query} onChange={onChange} />
        <ChoiceMenu
          label="行业"
          choices={choicesOf(options.industries, facets?.industries)}
          {...bind('industries')}
        />
        {isNotice && (
          <>
            <ChoiceMenu
              label="标的类型"
              choices={choicesOf(workType.options, facets?.workTypes)}
              {...bind('workTypes')}
            />
            <ChoiceMenu
              label="招标方式"
              choices={choicesOf(procurementMethod.options, facets?.methods)}
              {...bind('methods')}
            />
          </>
        )}
        <FactFilters query={query} onChange={onChange} offered={offersCalls} />
        {(offersCalls || query.fit) && <FitFilter query={query} onChange={onChange} />}
        {(offersCalls || query.status) && !timeless && (
          <ChoiceMenu
            single
            label="是否截止"
            choices={choicesOf(
              ['open', 'closed'] as const,
              undefined,
              (status) => statusFilterLabels[status],
            )}
            value={query.status ? [query.status] : []}
            onChange={([status]) => onChange({ ...query, status })}
          />
        )}
        {children}
      </Inline>
    </Box>
  );
}
