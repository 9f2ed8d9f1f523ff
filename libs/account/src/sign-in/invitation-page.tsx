import { endpoint, failureMessage, isFinal } from '@tw/api';
import {
  paths,
  acceptInvitation,
  previewInvitation,
  sendInvitationCode,
  type OutputOf,
  type InputOf,
} from '@tw/contract';
import { maskPhone, QueryState } from '@tw/ui';
import { Form, TextInput, useForm } from '@tw/ui/forms';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { TermsConsent } from '../terms/terms-consent';
import { newPasswordField } from './account-fields';
import { BackToSignIn } from './back-to-sign-in';
import { Entrance } from './entrance';
import { useNumberClaim } from './number-claim';
import { SmsCodeField } from './sms-code-field';
import { useSignIn } from './use-sign-in';
import { useWayBack } from './use-way-back';

type Offer = OutputOf<typeof previewInvitation>;

const { useQuery: useOffer } = endpoint(previewInvitation).query({ quiet: true });

const sendCode = endpoint(sendInvitationCode).action();

function describe({ kind, phone, companyName }: Offer) {
  if (kind === 'ownPassword') return '您用的是管理员发放的初始密码，请先设置只有您知道的新密码。';
  if (kind === 'newPassword') return `请为账号 ${maskPhone(phone)} 设置新密码。`;
  const joining = `设置密码后，即可用手机号 ${maskPhone(phone)} 登录。`;
  if (kind === 'newAccount') return joining;
  return `${companyName ?? '您的同事'}邀请您成为子账号，共用会员权益；主账号可以查看您的订阅和浏览记录。${joining}`;
}

function AcceptForm({ ticket, offer }: { ticket: string; offer: Offer }) {
  const signIn = useSignIn();
  const navigate = useNavigate();
  const wayBack = useWayBack();
  const { claim, question, noteRefusal } = useNumberClaim();
  const form = useForm({
    schema: acceptInvitation.input,
    initial: {
      ticket,
      password: '',
      smsCode: offer.needsSmsCode ? '' : undefined,
      termsVersion: 0,
    },
    toInput: (values) => ({ ...values, claim }),
    check: ({ termsVersion }) => ({ termsVersion: !termsVersion && '请先阅读并同意服务条款' }),
    action: (input: InputOf<typeof acceptInvitation>) =>
      signIn(acceptInvitation, input).catch(noteRefusal),
    // With a session, the sign-in page gives way to its return address.
    onDone: () => navigate(wayBack(paths.signIn), { replace: true }),
  });

  return (
    <Form form={form} submitLabel="进入工作台" prominent>
      <div>{describe(offer)}</div>
      {offer.needsSmsCode && (
        <SmsCodeField
          {...form.bind('smsCode')}
          request={() => form.attempt(sendCode, { ticket })}
        />
      )}
      <TextInput {...newPasswordField} label="设置密码" {...form.bind('password')} />
      {question}
      <TermsConsent {...form.bind('termsVersion')} />
    </Form>
  );
}

function Invitation({ ticket }: { ticket: string }) {
  // Signing in empties the cache, and by then the link is spent: the offer is asked for once.
  const [offer, setOffer] = useState<Offer>();
  const query = useOffer({ ticket }, { skip: offer !== undefined });
  if (query.data && !offer) setOffer(query.data);
  return (
    <Entrance title={offer?.kind.endsWith('Password') ? '设置新密码' : '接受邀请'}>
      {isFinal(query.error) ? (
        <BackToSignIn>{failureMessage(query.error)}</BackToSignIn>
      ) : (
        <QueryState query={{ ...query, data: offer }}>
          {(loaded) => <AcceptForm ticket={ticket} offer={loaded} />}
        </QueryState>
      )}
    </Entrance>
  );
}

export default function InvitationPage() {
  const ticket = useLocation().hash.slice(1);
  return <Invitation key={ticket} ticket={ticket} />;
}
