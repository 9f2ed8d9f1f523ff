import { endpoint } from '@tw/api';
import { getStanding } from '@tw/contract-bid-desk';
import { Locked, Panel, QueryState, useRight } from '@tw/ui';
import { LicenceAndCredit } from './licence-and-credit';
import { ListPanel } from './list-panel';
import { pastWork } from './past-work';
import { people } from './people';
import { registrations } from './registrations';

const { useQuery: useStanding } = endpoint(getStanding).query({ provides: ['Company'] });

/** Unlike the qualifications, these are kept by any account of the company. */
export function StandingPanels() {
  const hasDesk = useRight('bidDesk');
  const query = useStanding(undefined, { skip: !hasDesk });
  if (!hasDesk)
    return (
      <Panel title="人员、业绩、安全生产许可证、备案和信用">
        <Locked lacking="bidDesk" />
      </Panel>
    );
  return (
    <QueryState query={query}>
      {(standing) => (
        <>
          <ListPanel kind={people} stored={standing.people} />
          <ListPanel kind={pastWork} stored={standing.pastWork} />
          <LicenceAndCredit {...standing} />
          <ListPanel kind={registrations} stored={standing.registrations} />
        </>
      )}
    </QueryState>
  );
}
