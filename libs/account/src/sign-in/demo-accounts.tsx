import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { failureMessage, toast } from '@tw/api';
import { demoSignIn } from '@tw/contract';
import { useSignIn } from './use-sign-in';

export function DemoAccounts({ accounts }: { accounts: { userId: number; label: string }[] }) {
  const signIn = useSignIn();
  const enter = (userId: number) =>
    signIn(demoSignIn, { userId }).catch((error: unknown) => toast.error(failureMessage(error)));

  return (
    <Box
      component="section"
      aria-label="演示账号"
      sx={{ mt: 3, p: 1.5, borderRadius: 2, bgcolor: 'background.default' }}
    >
      <Box sx={{ mb: 1, color: 'text.secondary' }}>演示账号，点击即可进入</Box>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(3, minmax(0, 1fr))', gap: 1 }}>
        {accounts.map(({ userId, label }) => (
          <Button
            key={userId}
            color="secondary"
            variant="outlined"
            onClick={() => enter(userId)}
            sx={{ px: 0, bgcolor: 'background.paper' }}
          >
            {label}
          </Button>
        ))}
      </Box>
    </Box>
  );
}
