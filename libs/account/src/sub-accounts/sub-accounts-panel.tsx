import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { endpoint } from '@tw/api';
import { getCompanyAccountList, withdrawInvitation } from '@tw/contract';
import { Empty, formatDay, Panel, QueryState, StatusChip } from '@tw/ui';
import { SettingRow } from '../settings/setting-row';
import { InviteButton } from './invite-button';
import { SubAccountRow } from './sub-account-row';

const { useQuery: useTeam } = endpoint(getCompanyAccountList).query({ provides: ['SubAccounts'] });
const { useMutation: useWithdraw } = endpoint(withdrawInvitation).mutation({
  invalidates: ['SubAccounts'],
});

export function SubAccountsPanel() {
  const team = useTeam(undefined, { refetchOnMountOrArgChange: true });
  const [withdraw] = useWithdraw();
  const { seats = 0, seatsTaken = 0 } = team.data ?? {};

  const actions = team.data && (
    <>
      <Box sx={{ color: 'text.secondary' }}>
        名额 {seatsTaken} / {seats}
      </Box>
      <InviteButton hasSeat={seatsTaken < seats} />
    </>
  );

  return (
    <Panel title="子账号" actions={actions} flush>
      <QueryState query={team}>
        {({ accounts, invitations }) => (
          <>
            {accounts.length + invitations.length === 0 && (
              <Empty
                title="还没有子账号"
                hint={
                  seats > 0
                    ? '邀请同事加入，共用会员权益，各自保留订阅和记录。'
                    : '当前等级不含子账号，升级后即可邀请同事。'
                }
              />
            )}
            {accounts.map((account) => (
              <SubAccountRow key={account.userId} account={account} />
            ))}
            {invitations.map(({ id, nickName, phone, expiresAt }) => (
              <SettingRow
                key={id}
                title={nickName}
                detail={`${phone} · 链接 ${formatDay(expiresAt)} 前有效`}
              >
                <StatusChip tone="waiting" label="等待接受" />
                <Button onClick={() => withdraw({ id })}>撤回邀请</Button>
              </SettingRow>
            ))}
          </>
        )}
      </QueryState>
    </Panel>
  );
}
