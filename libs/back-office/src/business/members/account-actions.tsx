import {
  closeMember,
  disableMember,
  freezeMember,
  resetMemberPassword,
  unfreezeMember,
} from '@tw/contract-office';
import { ConfirmButton, FormButton } from '@tw/ui/forms';
import { staffAction } from '../../staff-calls';
import { useCredentials } from '../use-credentials';
import type { Member } from './member-calls';

const reset = staffAction(resetMemberPassword);
const freeze = staffAction(freezeMember);
const disable = staffAction(disableMember);
const unfreeze = staffAction(unfreezeMember);
const close = staffAction(closeMember);

export function AccountActions({
  member: { userId, phone, status, subAccounts },
}: {
  member: Member;
}) {
  const credentials = useCredentials();
  const whom =
    subAccounts.length > 0 ? `${phone} 及其 ${subAccounts.length} 个子账号` : `${phone} `;

  return (
    <>
      <ConfirmButton
        label="重置密码"
        variant="outlined"
        done="已重置"
        action={reset}
        input={{ userId }}
        onDone={credentials.show}
      >
        {phone} 将得到一个随机密码，已登录的设备都会退出。
      </ConfirmButton>
      {status === 'active' ? (
        <>
          <ConfirmButton
            key="freeze"
            label="冻结"
            variant="outlined"
            done="已冻结"
            action={freeze}
            input={{ userId }}
          >
            {whom}将不能登录，推送也会暂停。数据保留，随时可以恢复。
          </ConfirmButton>
          <FormButton
            label="停用"
            variant="outlined"
            done="已停用"
            action={disable}
            initial={{ userId, reason: '' }}
            fields={[
              { name: 'reason', label: '停用原因', hint: '会员登录时会看到', required: true },
            ]}
          >
            {whom}将不能登录。数据保留，随时可以恢复。
          </FormButton>
        </>
      ) : (
        <ConfirmButton
          label="恢复"
          variant="contained"
          done="已恢复"
          action={unfreeze}
          input={{ userId }}
        >
          {whom}将可以重新登录。
        </ConfirmButton>
      )}
      <FormButton
        danger
        label="注销"
        variant="outlined"
        submitLabel="永久注销"
        done="已注销"
        action={close}
        initial={{ userId, reason: '' }}
        fields={[{ name: 'reason', label: '注销原因', required: true }]}
      >
        {whom}的资料、订阅和剩余服务期将被删除，无法恢复。订单作为账务记录保留。
      </FormButton>
      {credentials.dialog}
    </>
  );
}
