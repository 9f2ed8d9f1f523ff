import { endpoint, failureMessage, useSend } from '@tw/api';
import {
  acceptInvitation,
  paths,
  previewInvitation,
  sendInvitationCode,
  type OutputOf,
} from '@tw/contract';
import { Loading, maskPhone } from '@tw/ui';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { z } from 'zod';
import { NewPasswordField } from '../forms/field';
import { Form } from '../forms/form';
import { SmsCodeField } from '../forms/sms-code-field';
import { useForm } from '../forms/use-form';
import { TermsConsent } from '../terms/terms-consent';
import { BackToSignIn } from './back-to-sign-in';
import { Entrance } from './entrance';
import { useNumberClaim } from './number-claim';
import { useSignIn } from './use-sign-in';
import { useWayBack } from './use-way-back';

type Offer = OutputOf<typeof previewInvitation>;

const { useQuery: useOffer } = endpoint(previewInvitation).query({ quiet: true });

const schema = acceptInvitation.input.extend({ termsVersion: z.number('请先阅读并同意服务条款') });

function describe({ kind, phone, companyName }: Offer) {
  if (kind === 'ownPassword') return '您用的是管理员发放的初始密码，请先设置只有您知道的新密码。';
  if (kind === 'newPassword') return `请为账号 ${maskPhone(phone)} 设置新密码。`;
  const joining = `设置密码后，即可用手机号 ${maskPhone(phone)} 登录。`;
  if (kind === 'newAccount') return joining;
  return `${companyName ?? '您的同事'}邀请您成为子账号，共用会员权益；主账号可以查看您的订阅和浏览记录。${joining}`;
}

function AcceptForm({ ticket, offer }: { ticket: string; offer: Offer }) {
  const send = useSend();
  const signIn = useSignIn();
  const navigate = useNavigate();
  const wayBack = useWayBack();
  const { claim, question, noteRefusal } = useNumberClaim();
  const form = useForm({
    schema,
    initial: { password: '', smsCode: '', termsVersion: '' },
    toInput: ({ password, smsCode, termsVersion }) => ({
      ticket,
      password,
      claim,
      smsCode: offer.needsSmsCode ? smsCode : undefined,
      termsVersion: Number(termsVersion) || undefined,
    }),
    async onSubmit(input) {
      await signIn(acceptInvitation, input).catch(noteRefusal);
      // With a session, the sign-in page gives way to its return address.
      await navigate(wayBack(paths.signIn), { replace: true });
    },
  });

  return (
    <Form form={form} action="进入工作台" prominent>
      <div>{describe(offer)}</div>
      {offer.needsSmsCode && (
        <SmsCodeField
          {...form.field('smsCode')}
          request={(onSent) =>
            form.attempt(sendInvitationCode.input, { ticket }, (input) =>
              send(sendInvitationCode, input, { quiet: true }).then(onSent),
            )
          }
        />
      )}
      <NewPasswordField label="设置密码" {...form.field('password')} />
      {question}
      <TermsConsent {...form.field('termsVersion')} />
    </Form>
  );
}

function Invitation({ ticket }: { ticket: string }) {
  // Signing in empties the cache, and by then the link is spent: the offer is asked for once.
  const [offer, setOffer] = useState<Offer>();
  const { data, error } = useOffer({ ticket }, { skip: offer !== undefined });
  if (data && !offer) setOffer(data);
  return (
    <Entrance title={offer?.kind.endsWith('Password') ? '设置新密码' : '接受邀请'}>
      {error ? <BackToSignIn>{failureMessage(error)}</BackToSignIn> : null}
      {!error && (offer ? <AcceptForm ticket={ticket} offer={offer} /> : <Loading />)}
    </Entrance>
  );
}

export default function InvitationPage() {
  const ticket = useLocation().hash.slice(1);
  return <Invitation key={ticket} ticket={ticket} />;
}
