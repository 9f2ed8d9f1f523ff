import { answerServiceRequest, getQueuedRequest, requestMoves } from '@tw/contract-services';
import { MessageForm, RequestView, type Move } from '@tw/service-screens';
import { QueryState } from '@tw/ui';
import { useParams } from 'react-router';
import { staffAction, staffQuery } from '../staff-calls';
import { describeApplicant, liveQueue } from './queue';

const useRequest = staffQuery(getQueuedRequest);
const answer = staffAction(answerServiceRequest);

const moves: Move<'accepted' | 'delivered' | 'declined'>[] = [
  { status: 'accepted', label: '受理' },
  { status: 'delivered', label: '交付' },
  { status: 'declined', label: '谢绝', danger: true },
];

export default function RequestPage() {
  const id = Number(useParams().id);
  const query = useRequest({ id }, liveQueue);
  return (
    <QueryState query={query}>
      {(request) => (
        <RequestView request={request} reader="staff" note={describeApplicant(request.applicant)}>
          <MessageForm
            moves={moves.filter(({ status }) => requestMoves[request.status].includes(status))}
            id={id}
            action={answer}
          />
        </RequestView>
      )}
    </QueryState>
  );
}
