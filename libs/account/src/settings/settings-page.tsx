import Button from '@mui/material/Button';
import { useDownload } from '@tw/api';
import { downloadMyData, type BaseUserInfo } from '@tw/contract';
import { maskPhone, PageLayout, Panel, QueryState, useViewer } from '@tw/ui';
import { useState } from 'react';
import { useSignInOptions } from '../sign-in/use-sign-in';
import { CloseDialog } from './close-dialog';
import { PasswordDialog } from './password-dialog';
import { PhoneDialog } from './phone-dialog';
import { ProfileForm } from './profile-form';
import { SettingRow } from './setting-row';
import { useAccount } from './use-account';

const dialogs = { password: PasswordDialog, phone: PhoneDialog, close: CloseDialog };

function Settings({ account }: { account: BaseUserInfo }) {
  const isStaff = useViewer().user.isBxkc === 2;
  const noSms = useSignInOptions().data?.sms === false;
  const [download, { isLoading }] = useDownload(downloadMyData);
  const [open, setOpen] = useState<keyof typeof dialogs>();
  const OpenDialog = open && dialogs[open];

  return (
    <>
      <Panel title="基本资料">
        <ProfileForm account={account} />
      </Panel>
      <Panel title="登录与安全" flush>
        <SettingRow
          title="登录密码"
          detail={
            account.hasPassword ? '修改后，其他设备需重新登录' : '尚未设置，目前只能用短信登录'
          }
        >
          <Button variant="outlined" onClick={() => setOpen('password')}>
            {account.hasPassword ? '修改密码' : '设置密码'}
          </Button>
        </SettingRow>
        <SettingRow
          title="手机号"
          detail={`${maskPhone(account.phone)}${noSms ? '（本站未开通短信，暂不能更换）' : ''}`}
        >
          <Button variant="outlined" disabled={noSms} onClick={() => setOpen('phone')}>
            更换手机号
          </Button>
        </SettingRow>
      </Panel>
      <Panel title="我的数据" flush>
        <SettingRow
          title="下载我的数据"
          detail="账号、订阅、订单、浏览记录和消息，保存为一个 JSON 文件"
        >
          <Button variant="outlined" loading={isLoading} onClick={() => download()}>
            下载
          </Button>
        </SettingRow>
        {!isStaff && (
          <SettingRow title="注销账号" detail="删除账号和个人数据，无法恢复">
            <Button variant="outlined" color="error" onClick={() => setOpen('close')}>
              注销账号
            </Button>
          </SettingRow>
        )}
      </Panel>
      {OpenDialog && <OpenDialog account={account} onClose={() => setOpen(undefined)} />}
    </>
  );
}

export default function SettingsPage() {
  const query = useAccount();
  return (
    <PageLayout title="账号设置" narrow>
      <QueryState query={query}>{(account) => <Settings account={account} />}</QueryState>
    </PageLayout>
  );
}
