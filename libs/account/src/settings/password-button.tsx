import { endpoint } from '@tw/api';
import { type BaseUserInfo, updatePassword } from '@tw/contract';
import { FormButton } from '@tw/ui/forms';
import { newPasswordField } from '../sign-in/account-fields';
import { blankProof, ProofField } from './proof-field';

const update = endpoint(updatePassword).action(['Account', 'ApiKeys', 'BidCards']);

export const PasswordButton = ({ account }: { account: BaseUserInfo }) => (
  <FormButton
    label={account.hasPassword ? '修改密码' : '设置密码'}
    variant="outlined"
    submitLabel="保存"
    done="密码已更新，其他设备需重新登录"
    action={update}
    initial={{ ...blankProof(account), newPassword: '', repeated: '', endKeys: false }}
    toInput={({ repeated: _, ...input }) => input}
    check={({ newPassword, repeated }) => ({
      repeated: newPassword !== repeated && '两次输入的密码不一致',
    })}
    fields={(_, form) => [
      <ProofField account={account} form={form} />,
      { ...newPasswordField, name: 'newPassword' },
      { ...newPasswordField, name: 'repeated', label: '再输入一次', hint: null },
      { name: 'endKeys', label: '同时撤销 API 密钥和日历订阅地址', kind: 'switch' },
    ]}
  />
);
