import Button from '@mui/material/Button';
import { useEffect, useState } from 'react';
import { Field } from './field';
import type { FieldState } from './use-form';

const resendSeconds = 60;

export type OnCodeSent = (reply: { demoCode: string | null }) => void;

interface Props extends FieldState {
  label?: string;
  /** Asks the server for a code, and calls `onSent` if one went. */
  request: (onSent: OnCodeSent) => Promise<unknown>;
}

export function SmsCodeField({ label = '短信验证码', request, ...field }: Props) {
  const [secondsLeft, setSecondsLeft] = useState(0);
  const [hint, setHint] = useState<string>();
  const [sending, setSending] = useState(false);

  useEffect(() => {
    if (secondsLeft === 0) return;
    const timer = setTimeout(() => setSecondsLeft(secondsLeft - 1), 1000);
    return () => clearTimeout(timer);
  }, [secondsLeft]);

  async function send() {
    setSending(true);
    await request(({ demoCode }) => {
      setSecondsLeft(resendSeconds);
      setHint(demoCode ? `演示环境不发送短信，验证码是 ${demoCode}` : '短信已发送，5 分钟内有效');
      if (demoCode) field.onChange(demoCode);
    });
    setSending(false);
  }

  return (
    <Field
      {...field}
      label={label}
      hint={hint}
      inputMode="numeric"
      autoComplete="one-time-code"
      beside={
        <Button
          variant="outlined"
          loading={sending}
          disabled={secondsLeft > 0}
          onClick={send}
          sx={{ width: '6.3rem' }}
        >
          {secondsLeft > 0 ? `${secondsLeft} 秒后重发` : '获取短信'}
        </Button>
      }
    />
  );
}
