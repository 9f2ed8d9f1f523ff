import { endpoint } from '@tw/api';
import {
  listApprovalOptions,
  listApprovalResults,
  listProposedOptions,
  type SearchFacets,
} from '@tw/contract';
import type { NoticeQuery } from '@tw/vocabulary';
import { ChoiceMenu } from './choice-menu';
import { ChoiceToggles, FilterRow } from './choice-row';
import { choicesOf, valuesIn } from './choices';
import type { FilterProps } from './filter-props';

const { useQuery: useApprovalOptions } = endpoint(listApprovalOptions).query({ quiet: true });
const { useQuery: useApprovalResults } = endpoint(listApprovalResults).query({ quiet: true });
const { useQuery: useProposedOptions } = endpoint(listProposedOptions).query({ quiet: true });

// Sources write long names, so a row is filled by characters and not by choices.
const charactersInRow = 52;

function fittingInRow(values: string[]) {
  let used = 0;
  return values.filter((value) => (used += value.length + 2) <= charactersInRow);
}

function useOptions({ collection, projectTypes }: NoticeQuery, skip: boolean) {
  const { data: approval } = useApprovalOptions(undefined, {
    skip: skip || collection !== 'approval',
  });
  // Each matter has results of its own, and any other would find nothing.
  const [projectType = ''] = projectTypes;
  const { currentData: results } = useApprovalResults(
    { projectType },
    { skip: skip || collection !== 'approval' || projectTypes.length !== 1 },
  );
  const { data: tree = [] } = useProposedOptions(undefined, {
    skip: skip || collection !== 'proposed',
  });
  const branch = (wanted: string) => tree.find(({ field }) => field === wanted)?.children ?? [];
  return collection === 'approval'
    ? { projectTypes: approval?.projectTypes ?? [], stages: results ?? approval?.stages ?? [] }
    : { projectTypes: branch('projectTypes'), stages: branch('stages') };
}

/** The type and stage of approvals and proposed projects, whose values are whatever the data holds. */
export function ProjectRows({ query, onChange, facets }: FilterProps & { facets?: SearchFacets }) {
  const options = useOptions(query, facets !== undefined);
  const labels =
    query.collection === 'approval'
      ? { projectTypes: '事项', stages: '结果' }
      : { projectTypes: '类别', stages: '阶段' };

  return (['projectTypes', 'stages'] as const).map((field) => {
    const all = facets ? valuesIn(facets[field]) : options[field];
    const shown = choicesOf([...fittingInRow(all), ...query[field]], facets?.[field]);
    const rest = choicesOf(all, facets?.[field]).filter(
      ({ value }) => !shown.some((choice) => choice.value === value),
    );
    if (shown.length + rest.length === 0) return null;
    const choose = (chosen: string[]) => onChange({ ...query, [field]: chosen });
    return (
      <FilterRow key={field} label={labels[field]}>
        <ChoiceToggles choices={shown} value={query[field]} onChange={choose} />
        {rest.length > 0 && (
          <ChoiceMenu
            label={`其他${labels[field]}`}
            choices={rest}
            value={query[field]}
            onChange={choose}
          />
        )}
      </FilterRow>
    );
  });
}
