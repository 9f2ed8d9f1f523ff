import { endpoint } from '@tw/api';
import { getEnterpriseFilter } from '@tw/contract-insight';
import { Choice } from './choice';

const { useQuery: useOptions } = endpoint(getEnterpriseFilter).query();

export function RecordFilters() {
  const { regions = [], qualifications = [] } = useOptions().data ?? {};
  return (
    <>
      <Choice field="region" label="项目地区" options={regions} />
      <Choice field="qualification" label="资质" options={qualifications} />
      <Choice
        field="minWins"
        label="中标业绩"
        options={['1', '3', '5', '10', '20']}
        labelOf={(wins) => `至少 ${wins} 次`}
      />
    </>
  );
}
