import { signedOut, toast, useAppDispatch, useSend } from '@tw/api';
import { closeMyAccount, legacyLogout } from '@tw/contract';
import { useViewer } from '@tw/ui';
import { Form } from '../forms/form';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { noProof, ProofField, proofFrom, type AccountDialogProps } from './proof-field';

export function CloseDialog({ account, onClose }: AccountDialogProps) {
  const { user, level } = useViewer();
  const send = useSend();
  const dispatch = useAppDispatch();
  const form = useForm({
    schema: closeMyAccount.input,
    initial: noProof,
    toInput: (values) => proofFrom(account, values),
    async onSubmit(proof) {
      await send(closeMyAccount, proof, { quiet: true });
      // The account is closed whether or not the public site's cookie could be cleared.
      await send(legacyLogout, {}, { quiet: true }).catch(() => undefined);
      dispatch(signedOut());
      toast.success('账号已注销');
    },
  });
  const isMain = user.accountType === '10';

  return (
    <FormDialog title="注销账号" onClose={onClose}>
      <Form form={form} action="永久注销" danger onCancel={onClose}>
        <div>
          注销后，订阅、收藏、浏览记录和消息将被删除，无法恢复。
          {isMain && '名下的子账号会一并注销。'}
          {isMain && level.rank > 0 && (
            <strong>{level.name}的剩余时间将作废，费用不予退还。</strong>
          )}
        </div>
        <ProofField account={account} form={form} />
      </Form>
    </FormDialog>
  );
}
