import { endpoint, type Action } from '@tw/api';
import {
  type BaseUserInfo,
  checkCenterCode,
  checkPassword,
  checkPhone,
  updatePhone,
} from '@tw/contract';
import { FormButton, FormDialog, TextInput, type FormWith } from '@tw/ui/forms';
import { useState } from 'react';
import { phoneField } from '../sign-in/account-fields';
import { SmsCodeField } from '../sign-in/sms-code-field';
import { blankProof, ProofField, sendCode, type Proof } from './proof-field';

const provePassword = endpoint(checkPassword).action();
const proveCode = endpoint(checkCenterCode).action();
const askIfFree = endpoint(checkPhone).action();
const update = endpoint(updatePhone).action(['Account', 'Viewer']);

const proofSchema = updatePhone.input.pick({ password: true, proofCode: true });
const prove: Action<Proof, unknown> = ({ password, proofCode = '' }, context) =>
  password === undefined
    ? proveCode({ smsCode: proofCode }, context)
    : provePassword({ password }, context);

function NewPhoneDialog({ proof, onClose }: { proof: Proof; onClose: () => void }) {
  const [taken, setTaken] = useState<string>();

  async function request({ attempt }: FormWith<'phone'>, phone: string) {
    const number = await attempt(askIfFree, { phone });
    if (number?.free) return attempt(sendCode, { phone });
    if (number) setTaken(phone);
  }

  return (
    <FormDialog
      title="更换手机号"
      submitLabel="更换"
      done="手机号已更换"
      action={update}
      initial={{ ...proof, phone: '', smsCode: '' }}
      fields={({ phone }, form) => [
        <TextInput
          {...phoneField}
          {...form.bind('phone')}
          {...(phone === taken && { fault: '该手机号已被使用' })}
          label="新手机号"
          autoComplete="off"
          autoFocus
        />,
        <SmsCodeField {...form.bind('smsCode')} request={() => request(form, phone)} />,
      ]}
      onClose={onClose}
    />
  );
}

export function PhoneButton({ account, disabled }: { account: BaseUserInfo; disabled: boolean }) {
  const [proof, setProof] = useState<Proof>();
  return (
    <>
      <FormButton
        label="更换手机号"
        variant="outlined"
        submitLabel="下一步"
        done={false}
        disabled={disabled}
        action={prove}
        schema={proofSchema}
        initial={blankProof(account)}
        fields={(_, form) => [<ProofField account={account} form={form} />]}
        onDone={(_, proved) => setProof(proved)}
      />
      {proof && <NewPhoneDialog proof={proof} onClose={() => setProof(undefined)} />}
    </>
  );
}
