import Button from '@mui/material/Button';
import { TextInput, type TextProps } from '@tw/ui/forms';
import { useEffect, useState } from 'react';

const resendSeconds = 60;

interface Props extends Omit<TextProps, 'label'> {
  label?: string;
  /** Asks the server for a code. Undefined if none went. */
  request: () => Promise<{ demoCode: string | null } | undefined>;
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
    const sent = await request();
    setSending(false);
    if (!sent) return;
    const { demoCode } = sent;
    setSecondsLeft(resendSeconds);
    setHint(demoCode ? `演示环境不发送短信，验证码是 ${demoCode}` : '短信已发送，5 分钟内有效');
    if (demoCode) field.onChange(demoCode);
  }

  return (
    <TextInput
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
