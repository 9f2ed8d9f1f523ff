import { endpoint } from '@tw/api';
import {
  listApprovalOptions,
  listProposedOptions,
  type Collection,
  type SearchFacets,
} from '@tw/contract';
import { ChoiceToggles, FilterRow } from './choice-row';
import { choicesOf, valuesIn } from './choices';
import type { FilterProps } from './filter-props';

const { useQuery: useApprovalOptions } = endpoint(listApprovalOptions).query({ quiet: true });
const { useQuery: useProposedOptions } = endpoint(listProposedOptions).query({ quiet: true });

const shownAtMost = 16;

function useOptions(collection: Collection, skip: boolean) {
  const { data: approval } = useApprovalOptions(undefined, {
    skip: skip || collection !== 'approval',
  });
  const { data: tree = [] } = useProposedOptions(undefined, {
    skip: skip || collection !== 'proposed',
  });
  const branch = (wanted: string) => tree.find(({ field }) => field === wanted)?.children ?? [];
  return approval ?? { projectTypes: branch('projectTypes'), stages: branch('stages') };
}

/** The type and stage of approvals and proposed projects, whose values are whatever the data holds. */
export function ProjectRows({ query, onChange, facets }: FilterProps & { facets?: SearchFacets }) {
  const options = useOptions(query.collection, facets !== undefined);
  const labels =
    query.collection === 'approval'
      ? { projectTypes: '事项', stages: '结果' }
      : { projectTypes: '类别', stages: '阶段' };

  return (['projectTypes', 'stages'] as const).map((field) => {
    const offered = (facets ? valuesIn(facets[field]) : options[field]).slice(0, shownAtMost);
    const choices = choicesOf([...offered, ...query[field]], facets?.[field]);
    if (choices.length === 0) return null;
    return (
      <FilterRow key={field} label={labels[field]}>
        <ChoiceToggles
          choices={choices}
          value={query[field]}
          onChange={(chosen) => onChange({ ...query, [field]: chosen })}
        />
      </FilterRow>
    );
  });
}
