import { endpoint } from '@tw/api';
import { getServiceRequest, requestMoves, writeToServiceRequest } from '@tw/contract-services';
import { MessageForm, RequestView } from '@tw/service-screens';
import { QueryState } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { minuteMs } from '@tw/vocabulary';
import { fresh, useRecordId } from '../records';

const { useQuery: useRequest } = endpoint(getServiceRequest).query({
  provides: ['ServiceRequests'],
});
const write = endpoint(writeToServiceRequest).action(['ServiceRequests']);

export default function RequestPage() {
  const id = useRecordId();
  const cancel = (
    <ConfirmButton danger label="撤销申请" action={write} input={{ id, status: 'cancelled' }}>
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
          <MessageForm id={id} action={write} />
        </RequestView>
      )}
    </QueryState>
  );
}
