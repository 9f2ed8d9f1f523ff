import { accountStatusLabels } from '@tw/contract';
import { addMember, listMembers, type MemberRow } from '@tw/contract-office';
import {
  Aside,
  ChoiceFilter,
  FilterBar,
  formatDay,
  PagedTable,
  PageLayout,
  Panel,
  SearchFilter,
  useListFilters,
  type Column,
} from '@tw/ui';
import { FormButton } from '@tw/ui/forms';
import { staffAction } from '../../staff-calls';
import { MemberLink } from '../member-link';
import { useCredentials } from '../use-credentials';
import { AccountStatus } from './account-status';
import { useMembers } from './member-calls';

const add = staffAction(addMember);

const columns: Column<MemberRow>[] = [
  { title: '会员', cell: (member) => <MemberLink {...member} aside={member.nickName} /> },
  {
    title: '企业',
    wraps: true,
    cell: ({ companyName, mainAccountId }) =>
      mainAccountId === null ? (
        companyName
      ) : (
        <>
          {companyName}
          <Aside>子账号</Aside>
        </>
      ),
  },
  {
    title: '等级',
    cell: ({ levelName, endsAt }) => (
      <>
        {levelName}
        {endsAt && <Aside>{formatDay(endsAt)} 到期</Aside>}
      </>
    ),
  },
  { title: '状态', cell: ({ status }) => <AccountStatus status={status} /> },
  { title: '注册', cell: ({ createdAt }) => formatDay(createdAt) },
  { title: '最近访问', cell: ({ lastVisitDay }) => lastVisitDay },
];

export default function MembersPage() {
  const { filters, bind, ...paging } = useListFilters('search', 'status');
  const status = listMembers.input.shape.status.safeParse(filters.status).data;
  const members = useMembers({ search: filters.search, status, page: paging.page });
  const credentials = useCredentials();

  const addButton = (
    <FormButton
      label="新建会员"
      variant="contained"
      done="已新建"
      initial={{ phone: '', nickName: '', companyName: '', reclaim: false }}
      fields={[
        { name: 'phone', label: '手机号', required: true },
        { name: 'nickName', label: '姓名' },
        { name: 'companyName', label: '企业名称' },
        {
          name: 'reclaim',
          label: '已核实是机主本人：号码若被他人添加为子账号，则收回',
          kind: 'switch',
        },
      ]}
      action={add}
      toInput={({ nickName, companyName, ...member }) => ({
        ...member,
        nickName: nickName || undefined,
        companyName: companyName || undefined,
      })}
      onDone={credentials.show}
    />
  );
  const empty =
    filters.search || status
      ? { title: '没有符合条件的会员', hint: '换一个手机号、姓名或企业名称试试。' }
      : { title: '还没有会员', hint: '访客可凭短信验证码注册，也可以在这里为他们新建。' };

  return (
    <PageLayout title="会员管理" actions={addButton}>
      <Panel flush>
        <FilterBar>
          <SearchFilter label="手机号、姓名或企业" {...bind('search')} />
          <ChoiceFilter label="状态" choices={accountStatusLabels} {...bind('status')} />
        </FilterBar>
        <PagedTable
          label="会员"
          query={members}
          paging={paging}
          columns={columns}
          rowKey={({ userId }) => userId}
          empty={empty}
        />
      </Panel>
      {credentials.dialog}
    </PageLayout>
  );
}
