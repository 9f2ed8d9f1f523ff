import Button from '@mui/material/Button';
import { useDownload } from '@tw/api';
import { downloadMyData, type BaseUserInfo } from '@tw/contract';
import { maskPhone, PageLayout, Panel, QueryState, useViewer } from '@tw/ui';
import { useSignInOptions } from '../sign-in/use-sign-in';
import { CloseButton } from './close-button';
import { PasswordButton } from './password-button';
import { PhoneButton } from './phone-button';
import { ProfileForm } from './profile-form';
import { SettingRow } from './setting-row';
import { useAccount } from './use-account';

function Settings({ account }: { account: BaseUserInfo }) {
  const isStaff = useViewer().user.isBxkc === 2;
  const noSms = useSignInOptions().data?.sms === false;
  const [download, { isLoading }] = useDownload(downloadMyData);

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
          <PasswordButton account={account} />
        </SettingRow>
        <SettingRow
          title="手机号"
          detail={`${maskPhone(account.phone)}${noSms ? '（本站未开通短信，暂不能更换）' : ''}`}
        >
          <PhoneButton account={account} disabled={noSms} />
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
            <CloseButton account={account} />
          </SettingRow>
        )}
      </Panel>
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
