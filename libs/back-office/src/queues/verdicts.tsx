import {
  approveTender,
  rejectTender,
  removeTender,
  type TenderDetail,
} from '@tw/contract-services';
import { ConfirmButton, type Field, FormButton } from '@tw/ui/forms';
import { staffAction } from '../staff-calls';

const approve = staffAction(approveTender, 'Notices');
const reject = staffAction(rejectTender);
const remove = staffAction(removeTender, 'Notices');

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
  return (
    <>
      {published && status !== 'removed' && (
        <FormButton
          danger
          label="下架"
          action={remove}
          initial={{ id, reason: '' }}
          fields={reasonFields}
        >
          该项目的全部公告将从平台移除，不能恢复。
        </FormButton>
      )}
      {status === 'submitted' && (
        <>
          <FormButton
            label="退回"
            variant="outlined"
            initial={{ id, revision, reason: '' }}
            fields={reasonFields}
            action={reject}
          />
          <ConfirmButton
            label="通过并发布"
            variant="contained"
            action={approve}
            input={{ id, revision }}
          >
            公告将标为“会员发布”，立即进入查询，并推送给订阅了它的会员。
          </ConfirmButton>
        </>
      )}
    </>
  );
}
