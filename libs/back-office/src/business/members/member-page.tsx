import { paths } from '@tw/contract';
import {
  ButtonLink,
  DataTable,
  formatMinute,
  PageLayout,
  Panel,
  QueryState,
  useHasPage,
  useTabTitle,
} from '@tw/ui';
import { useParams } from 'react-router';
import { Facts } from '../facts';
import { MemberLink } from '../member-link';
import { AccountActions } from './account-actions';
import { AccountStatus } from './account-status';
import { useMember, type Member } from './member-calls';
import { PeriodsPanel } from './periods-panel';

function Account({ member }: { member: Member }) {
  const { userId, phone, mainAccountId, status, subAccounts } = member;
  const seesOrders = useHasPage(paths.officeOrders);
  const links = status !== 'closed' && (
    <>
      <ButtonLink to={`${paths.officeSubscriptions}?userId=${userId}`}>订阅与推送</ButtonLink>
      {seesOrders && <ButtonLink to={`${paths.officeOrders}?search=${phone}`}>订单</ButtonLink>}
    </>
  );
  return (
    <>
      <Panel title="账号" actions={links}>
        <Facts
          facts={{
            手机号: phone,
            姓名: member.nickName,
            企业: member.companyName,
            邮箱: member.email,
            状态: (
              <>
                <AccountStatus status={status} /> {member.statusReason}
              </>
            ),
            当前等级: member.levelName,
            注册时间: formatMinute(member.createdAt),
            最近访问: member.lastVisitDay,
            ...(mainAccountId && {
              所属: <MemberLink userId={mainAccountId} phone="查看主账号" />,
            }),
          }}
        />
      </Panel>
      <PeriodsPanel member={member} />
      {subAccounts.length > 0 && (
        <Panel flush title="子账号">
          <DataTable
            label="子账号"
            rows={subAccounts}
            rowKey={(account) => account.userId}
            columns={[
              { title: '手机号', cell: (account) => <MemberLink {...account} /> },
              { title: '姓名', cell: ({ nickName }) => nickName },
            ]}
          />
        </Panel>
      )}
    </>
  );
}

export default function MemberPage() {
  const query = useMember({ userId: Number(useParams().userId) });
  const member = query.currentData;
  const title = member?.nickName || member?.phone || '会员详情';
  useTabTitle(title);
  return (
    <PageLayout
      title={title}
      actions={member && member.status !== 'closed' && <AccountActions member={member} />}
    >
      <QueryState query={query}>{(loaded) => <Account member={loaded} />}</QueryState>
    </PageLayout>
  );
}
