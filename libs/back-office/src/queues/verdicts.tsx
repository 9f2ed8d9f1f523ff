import { approveTender, rejectTender, removeTender, type TenderDetail } from '@tw/contract';
import { ConfirmButton, FormButton, type Field } from '@tw/ui';
import { staffAction } from '../staff-calls';

const useApprove = staffAction(approveTender, 'Notices');
const useReject = staffAction(rejectTender);
const useRemove = staffAction(removeTender, 'Notices');

const withReason = {
  initial: { reason: '' },
  fields: [
    {
      name: 'reason',
      label: '原因',
      kind: 'lines',
      required: true,
      maxLength: 500,
      hint: '会员会看到这段话',
    },
  ] satisfies Field<{ reason: string }>[],
};

export function Verdicts({
  tender: { id, revision, status, published },
}: {
  tender: TenderDetail;
}) {
  const approve = useApprove();
  const reject = useReject();
  const remove = useRemove();
  return (
    <>
      {published && status !== 'removed' && (
        <FormButton
          danger
          label="下架"
          {...withReason}
          onSubmit={({ reason }) => remove({ id, reason })}
        >
          该项目的全部公告将从平台移除，不能恢复。
        </FormButton>
      )}
      {status === 'submitted' && (
        <>
          <FormButton
            label="退回"
            variant="outlined"
            {...withReason}
            onSubmit={({ reason }) => reject({ id, revision, reason })}
          />
          <ConfirmButton
            label="通过并发布"
            variant="contained"
            onSubmit={() => approve({ id, revision })}
          >
            公告将标为“会员发布”，立即进入查询，并推送给订阅了它的会员。
          </ConfirmButton>
        </>
      )}
    </>
  );
}
