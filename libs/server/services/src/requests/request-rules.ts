import { requestStatusLabels } from '@tw/contract';
import { requestMoves, voidStatuses, type RequestStatus } from '@tw/contract-services';
import { Refusal } from '@tw/server-platform';

const mostMessages = 200;

export interface Turn {
  status?: RequestStatus;
  text: string;
  attachmentIds: number[];
}

/** Refuses a message or a move that a request in this state does not take. */
export function assertTurn(
  current: RequestStatus,
  entries: number,
  { status, text, attachmentIds }: Turn,
) {
  const allowed = status ? requestMoves[current].includes(status) : !voidStatuses.includes(current);
  if (!allowed)
    throw new Refusal('conflict', `申请当前为“${requestStatusLabels[current]}”，不能进行此操作`);
  if (!status && entries >= mostMessages)
    throw new Refusal('conflict', `一份申请最多 ${mostMessages} 条留言`);

  const silent = text === '' && attachmentIds.length === 0;
  if (status === 'declined' && text === '')
    throw new Refusal('badInput', '请在留言中写明谢绝的原因');
  if (status === 'delivered' && silent)
    throw new Refusal('badInput', '请写明交付内容，或附上交付文件');
  if (!status && silent) throw new Refusal('badInput', '请填写留言或添加附件');
}
