import { paths } from '@tw/contract';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import {
  ButtonLink,
  displayName,
  formatDay,
  Inline,
  LevelBadge,
  PageLayout,
  Panel,
  useHasPage,
  UserAvatar,
  useViewer,
} from '@tw/ui';
import { SettingRow } from '../settings/setting-row';
import { RightsPanel } from './rights-panel';

function Shortcut({ to, title, detail }: { to: string; title: string; detail: string }) {
  return (
    <SettingRow title={title} detail={detail}>
      <ButtonLink to={to} aria-label={`前往${title}`}>
        前往
      </ButtonLink>
    </SettingRow>
  );
}

export default function CenterPage() {
  const { user, company, level } = useViewer();
  const dispatch = useAppDispatch();
  const companyPath = useHasPage(paths.business) ? paths.business : paths.company;
  const isMain = user.accountType === '10';
  const suspended = user.isBxkc === 0;
  const facts = [
    isMain ? '主账号' : '子账号',
    company.name,
    level.endTime && `${formatDay(level.endTime)} 到期`,
    suspended && '已暂停使用，请联系主账号',
  ];

  return (
    <PageLayout title="个人中心" narrow>
      <Panel>
        <Inline sx={{ gap: 2 }}>
          <UserAvatar size="3rem" />
          <Box sx={{ flex: '1 1 10rem', minWidth: 0, overflowWrap: 'anywhere' }}>
            <Inline sx={{ rowGap: 0 }}>
              <Typography variant="h2">{displayName(user)}</Typography>
              <LevelBadge name={level.name} rank={level.rank} />
            </Inline>
            <Box sx={{ mt: 0.5, color: 'text.secondary' }}>{facts.filter(Boolean).join(' · ')}</Box>
          </Box>
          {isMain && user.isBxkc === 1 && (
            <Button variant="contained" onClick={() => dispatch(upgradeNeeded())}>
              查看会员方案
            </Button>
          )}
        </Inline>
      </Panel>
      {!suspended && <RightsPanel />}
      <Panel title="账号管理" flush>
        <Shortcut
          to={paths.settings}
          title="账号设置"
          detail="昵称、头像、密码、手机号、邮箱，下载数据或注销"
        />
        {!suspended && (
          <Shortcut
            to={companyPath}
            title="企业与子账号"
            detail="企业信息、持有资质、同事的子账号"
          />
        )}
        <Shortcut to={paths.terms} title="服务条款" detail="现行条款，以及已公告的变更" />
      </Panel>
    </PageLayout>
  );
}
