import {
  approveTender,
  rejectTender,
  removeTender,
  type TenderDetail,
} from '@tw/contract-services';
import { FormButton, type Field } from '@tw/ui';
import { staffAction } from '../staff-calls';

const useApprove = staffAction(approveTender, 'Notices');
const useReject = staffAction(rejectTender);
const useRemove = staffAction(removeTender, 'Notices');

const reasonFields = [
  {
    name: 'reason',
    label: '原因',
    kind: 'lines',
    required: true,
    maxLength: 500,
    hint: '会员会看到这段话',
  },
] satisfies Field<{ reason: string }>[];

/** A dialog keeps the revision that it opened on, though the page behind it loads a newer one. */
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
          initial={{ reason: '' }}
          fields={reasonFields}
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
            initial={{ revision, reason: '' }}
            fields={reasonFields}
            onSubmit={(verdict) => reject({ id, ...verdict })}
          />
          <FormButton
            label="通过并发布"
            variant="contained"
            submitLabel="通过并发布"
            initial={{ revision }}
            onSubmit={(verdict) => approve({ id, ...verdict })}
          >
            公告将标为“会员发布”，立即进入查询，并推送给订阅了它的会员。
          </FormButton>
        </>
      )}
    </>
  );
}
