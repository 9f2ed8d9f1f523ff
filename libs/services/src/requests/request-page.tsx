import { endpoint } from '@tw/api';
import { getServiceRequest, requestMoves, writeToServiceRequest } from '@tw/contract-services';
import { MessageForm, RequestView } from '@tw/service-screens';
import { ConfirmButton, QueryState } from '@tw/ui';
import { minuteMs } from '@tw/vocabulary';
import { fresh, useRecordId } from '../records';

const { useQuery: useRequest } = endpoint(getServiceRequest).query({
  provides: ['ServiceRequests'],
});
const useWrite = endpoint(writeToServiceRequest).action(['ServiceRequests']);

export default function RequestPage() {
  const id = useRecordId();
  const write = useWrite();
  const cancel = (
    <ConfirmButton danger label="撤销申请" onSubmit={() => write({ id, status: 'cancelled' })}>
      撤销后不能恢复，这一次的服务次数会退回。
    </ConfirmButton>
  );
  const query = useRequest({ id }, { ...fresh, pollingInterval: minuteMs });
  return (
    <QueryState query={query}>
      {(request) => (
        <RequestView
          request={request}
          reader="member"
          actions={requestMoves[request.status].includes('cancelled') && cancel}
        >
          <MessageForm onSend={(message) => write({ id, ...message })} />
        </RequestView>
      )}
    </QueryState>
  );
}
