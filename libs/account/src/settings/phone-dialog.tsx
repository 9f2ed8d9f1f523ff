import { endpoint, toast, useSend } from '@tw/api';
import {
  checkCenterCode,
  checkPassword,
  checkPhone,
  sendCenterCode,
  updatePhone,
  type InputOf,
} from '@tw/contract';
import { useState } from 'react';
import { PhoneField } from '../forms/field';
import { Form } from '../forms/form';
import { FormDialog } from '../forms/form-dialog';
import { SmsCodeField, type OnCodeSent } from '../forms/sms-code-field';
import { useForm } from '../forms/use-form';
import { noProof, ProofField, proofFrom, type AccountDialogProps } from './proof-field';

type Proof = Pick<InputOf<typeof updatePhone>, 'password' | 'proofCode'>;

const quiet = { quiet: true };

const { useMutation: useUpdate } = endpoint(updatePhone).mutation({
  invalidates: ['Account', 'Viewer'],
  quiet: true,
});

function ProofStep({
  account,
  onClose,
  onProved,
}: AccountDialogProps & { onProved: (proof: Proof) => void }) {
  const send = useSend();
  const form = useForm({
    schema: updatePhone.input.pick({ password: true, proofCode: true }),
    initial: noProof,
    toInput: (values) => proofFrom(account, values),
    async onSubmit(proof, { password, proofCode }) {
      if (account.hasPassword) await send(checkPassword, { password }, quiet);
      else await send(checkCenterCode, { smsCode: proofCode }, quiet);
      onProved(proof);
    },
  });
  return (
    <Form form={form} action="下一步" onCancel={onClose}>
      <ProofField account={account} form={form} />
    </Form>
  );
}

function NewPhoneStep({ proof, onClose }: { proof: Proof; onClose: () => void }) {
  const send = useSend();
  const [update] = useUpdate();
  const [takenPhone, setTakenPhone] = useState<string>();
  const form = useForm({
    schema: updatePhone.input,
    initial: { phone: '', smsCode: '' },
    async onSubmit(input) {
      await update({ ...proof, ...input }).unwrap();
      toast.success('手机号已更换');
      onClose();
    },
  });
  const phone = form.field('phone');

  const request = (onSent: OnCodeSent) =>
    form.attempt(checkPhone.input, form.values, async (input) => {
      if ((await send(checkPhone, input, quiet)).free)
        onSent(await send(sendCenterCode, input, quiet));
      else setTakenPhone(phone.value);
    });

  return (
    <Form form={form} action="更换" onCancel={onClose}>
      <PhoneField
        {...phone}
        label="新手机号"
        autoComplete="off"
        autoFocus
        fault={takenPhone === phone.value ? '该手机号已被使用' : phone.fault}
      />
      <SmsCodeField {...form.field('smsCode')} request={request} />
    </Form>
  );
}

export function PhoneDialog({ account, onClose }: AccountDialogProps) {
  const [proof, setProof] = useState<Proof>();
  return (
    <FormDialog title="更换手机号" onClose={onClose}>
      {proof ? (
        <NewPhoneStep proof={proof} onClose={onClose} />
      ) : (
        <ProofStep account={account} onClose={onClose} onProved={setProof} />
      )}
    </FormDialog>
  );
}
