import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { endpoint, upgradeNeeded, useAppDispatch } from '@tw/api';
import { inviteSubAccount, type OutputOf } from '@tw/contract';
import { Aside, ConfirmDialog, copyText, formatDay } from '@tw/ui';
import { FormButton } from '@tw/ui/forms';
import { useState } from 'react';
import { phoneField } from '../sign-in/account-fields';

const invite = endpoint(inviteSubAccount).action(['SubAccounts']);

export function InviteButton({ hasSeat }: { hasSeat: boolean }) {
  const [link, setLink] = useState<OutputOf<typeof inviteSubAccount> & { nickName: string }>();
  const dispatch = useAppDispatch();
  const upgrade = () => dispatch(upgradeNeeded({ lacking: 'subAccounts', level: null }));

  return (
    <>
      <FormButton
        label="邀请同事"
        submitLabel="生成邀请链接"
        done={false}
        opener={(open) => (
          <Button variant="outlined" onClick={hasSeat ? open : upgrade}>
            {hasSeat ? '邀请同事' : '增加名额'}
          </Button>
        )}
        action={invite}
        initial={{ nickName: '', phone: '' }}
        fields={[
          { name: 'nickName', label: '姓名', autoComplete: 'off' },
          { ...phoneField, name: 'phone', autoComplete: 'off' },
        ]}
        onDone={(made, { nickName }) => setLink({ ...made, nickName })}
      />
      {link && (
        <ConfirmDialog
          title="邀请同事"
          confirmLabel="复制链接"
          cancelLabel="完成"
          onConfirm={() => copyText(link.url)}
          onCancel={() => setLink(undefined)}
        >
          请把链接发给{link.nickName}，它只显示这一次。
          <Aside>{formatDay(link.expiresAt)} 前有效</Aside>
          <Box
            sx={{
              mt: 2,
              p: 1.5,
              borderRadius: 1,
              bgcolor: 'background.default',
              userSelect: 'all',
            }}
          >
            {link.url}
          </Box>
        </ConfirmDialog>
      )}
    </>
  );
}
