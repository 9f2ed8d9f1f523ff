import Typography from '@mui/material/Typography';
import { CodeBlock, ConfirmDialog } from '@tw/ui';
import { useState } from 'react';

interface Credentials {
  phone: string;
  password: string;
}

/** Shows a new password until it is acknowledged, since nothing can show it again. */
export function useCredentials() {
  const [shown, show] = useState<Credentials>();
  const dialog = shown && (
    <ConfirmDialog
      title="请转告账号的使用者"
      confirmLabel="我已记下"
      onConfirm={() => show(undefined)}
    >
      <Typography sx={{ mb: 1.5 }}>密码只显示这一次，登录后可在个人中心修改。</Typography>
      <CodeBlock label="账号和密码" text={`手机号：${shown.phone}\n密码：${shown.password}`} />
    </ConfirmDialog>
  );
  return { show, dialog };
}
