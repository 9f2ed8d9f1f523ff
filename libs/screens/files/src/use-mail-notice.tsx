import { Check } from '@tw/ui';
import TextField from '@mui/material/TextField';
import { endpoint } from '@tw/api';
import { getLastExportEmail } from '@tw/contract-exports';
import { useState } from 'react';

const { useQuery: useLastEmail } = endpoint(getLastExportEmail).query({ provides: ['Exports'] });

/** The fields that ask where to mail word of a finished file, and their answer. */
export function useMailNotice(isOffered: boolean) {
  const [isWanted, setWanted] = useState(false);
  const [typed, setTyped] = useState<string>();
  const last = useLastEmail(undefined, { skip: !isWanted }).data?.email;
  const email = typed ?? last ?? '';

  const mailFields = isOffered && (
    <>
      <Check label="完成后发邮件" checked={isWanted} onChange={setWanted} />
      {isWanted && (
        <TextField
          label="邮箱"
          type="email"
          value={email}
          helperText="新邮箱会先收到一封确认邮件"
          onChange={({ target }) => setTyped(target.value)}
          sx={{ minWidth: '13rem' }}
        />
      )}
    </>
  );
  return { email: isWanted ? email.trim() : undefined, mailFields };
}
