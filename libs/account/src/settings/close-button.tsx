import { endpoint, signedOut, toast, useAppDispatch, useSend } from '@tw/api';
import { type BaseUserInfo, closeMyAccount, legacyLogout } from '@tw/contract';
import { useViewer } from '@tw/ui';
import { FormButton } from '@tw/ui/forms';
import { blankProof, ProofField } from './proof-field';

const close = endpoint(closeMyAccount).action();

export function CloseButton({ account }: { account: BaseUserInfo }) {
  const { user, level } = useViewer();
  const send = useSend();
  const dispatch = useAppDispatch();
  const isMain = user.accountType === '10';

  async function leave() {
    // The account is closed whether or not the public site's cookie could be cleared.
    await send(legacyLogout, {}, { quiet: true }).catch(() => undefined);
    dispatch(signedOut());
    toast.success('账号已注销');
  }

  return (
    <FormButton
      danger
      label="注销账号"
      variant="outlined"
      submitLabel="永久注销"
      done={false}
      action={close}
      initial={blankProof(account)}
      fields={(_, form) => [<ProofField account={account} form={form} />]}
      onDone={leave}
    >
      注销后，订阅、收藏、浏览记录和消息将被删除，无法恢复。
      {isMain && '名下的子账号会一并注销。'}
      {isMain && level.rank > 0 && <strong>{level.name}的剩余时间将作废，费用不予退还。</strong>}
    </FormButton>
  );
}
