import Button from '@mui/material/Button';
import { endpoint } from '@tw/api';
import { removeSubAccount, suspendSubAccount, type SubAccount } from '@tw/contract';
import { Inline, StatusChip, TextLink } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { SettingRow } from '../settings/setting-row';
import { colleagueViews } from './colleague-views';

const { useMutation: useSuspend } = endpoint(suspendSubAccount).mutation({
  invalidates: ['SubAccounts'],
});
const remove = endpoint(removeSubAccount).action(['SubAccounts']);

const states = {
  active: { label: '使用中', tone: 'good' },
  suspended: { label: '已暂停', tone: 'plain' },
  noSeat: { label: '名额不足，已暂停', tone: 'waiting' },
  blocked: { label: '已被平台停用', tone: 'bad' },
} as const;

export function SubAccountRow({
  account: { userId, nickName, phone: number, state, lastVisitDay },
}: {
  account: SubAccount;
}) {
  const [suspend, suspending] = useSuspend();
  const phone = number || '号码已被机主收回';
  const suspended = state === 'suspended';

  return (
    <SettingRow
      title={nickName ?? phone}
      detail={
        <Inline sx={{ rowGap: 0, columnGap: 1.5 }}>
          <span>{lastVisitDay ? `${phone} · 最近使用 ${lastVisitDay}` : phone}</span>
          {Object.entries(colleagueViews).map(([title, path]) => (
            <TextLink key={path} to={`${path}?userId=${userId}`}>
              查看{title}
            </TextLink>
          ))}
        </Inline>
      }
    >
      <StatusChip {...states[state]} />
      {state !== 'blocked' && number && (
        <Button
          loading={suspending.isLoading}
          onClick={() => suspend({ userId, suspended: !suspended })}
        >
          {suspended ? '恢复' : '暂停'}
        </Button>
      )}
      <ConfirmButton danger label="移除" title="移除子账号" action={remove} input={{ userId }}>
        {nickName ?? phone}
        的账号将被注销，订阅和浏览记录一并删除，无法恢复。如只是暂时不用，请选择暂停。
      </ConfirmButton>
    </SettingRow>
  );
}
