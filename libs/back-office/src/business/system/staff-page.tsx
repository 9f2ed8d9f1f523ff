import { staffRoleLabels } from '@tw/contract';
import {
  addStaff,
  removeStaff,
  resetStaffPassword,
  updateStaff,
  type StaffAccount,
} from '@tw/contract-office';
import {
  Aside,
  DataTable,
  PageLayout,
  Panel,
  QueryState,
  StatusChip,
  useViewer,
  type Column,
} from '@tw/ui';
import { ConfirmButton, FormButton } from '@tw/ui/forms';
import type { StaffRole } from '@tw/vocabulary';
import { staffAction } from '../../staff-calls';
import { Facts } from '../facts';
import { useCredentials } from '../use-credentials';
import { useStaff } from './use-staff';

const add = staffAction(addStaff);
const update = staffAction(updateStaff, 'Viewer');
const reset = staffAction(resetStaffPassword);
const remove = staffAction(removeStaff);

const duties = {
  [staffRoleLabels.admin]: '全部工作，以及系统设置',
  [staffRoleLabels.finance]: '经营概览、订单、退款、发票和对账',
  [staffRoleLabels.support]: '经营概览（不含收入）、会员、服务申请和招标审核',
  [staffRoleLabels.dataEditor]: '数据管理，所有品牌共用',
};

const nameField = { name: 'nickName', label: '姓名', required: true } as const;
const rolesField = {
  name: 'roles',
  label: '角色',
  kind: 'choices',
  choices: staffRoleLabels,
} as const;

function StaffActions({ account }: { account: StaffAccount }) {
  const { userId, phone } = account;
  const isOwn = useViewer().user.userId === userId;
  const credentials = useCredentials();
  return (
    <>
      <FormButton
        label="编辑"
        title={`编辑 ${phone}`}
        submitLabel="保存"
        initial={{ ...account, nickName: account.nickName ?? '' }}
        fields={[nameField, rolesField, { name: 'active', label: '允许登录', kind: 'switch' }]}
        record={account}
        action={update}
      />
      <ConfirmButton
        label="重置密码"
        done="已重置"
        disabled={isOwn}
        action={reset}
        input={{ userId }}
        onDone={credentials.show}
      >
        {phone} 将得到一个随机密码，已登录的设备都会退出。
      </ConfirmButton>
      <ConfirmButton danger label="删除" disabled={isOwn} action={remove} input={{ userId }}>
        {phone} 将被注销，操作日志里只留下其编号。想保留姓名，请改为不允许登录。
      </ConfirmButton>
      {credentials.dialog}
    </>
  );
}

const columns: Column<StaffAccount>[] = [
  {
    title: '员工',
    cell: ({ nickName, phone }) => (
      <>
        {nickName}
        <Aside>{phone}</Aside>
      </>
    ),
  },
  { title: '角色', cell: ({ roles }) => roles.map((role) => staffRoleLabels[role]).join('、') },
  {
    title: '状态',
    cell: ({ active }) =>
      active ? <StatusChip label="正常" tone="good" /> : <StatusChip label="已停用" tone="bad" />,
  },
  { title: '最近访问', cell: ({ lastVisitDay }) => lastVisitDay },
  { title: '操作', align: 'right', cell: (account) => <StaffActions account={account} /> },
];

export default function StaffPage() {
  const staff = useStaff();
  const credentials = useCredentials();
  const addButton = (
    <FormButton
      label="新建员工"
      variant="contained"
      done="已新建"
      initial={{ phone: '', nickName: '', roles: [] as StaffRole[] }}
      fields={[{ name: 'phone', label: '手机号', required: true }, nameField, rolesField]}
      action={add}
      onDone={credentials.show}
    />
  );
  return (
    <PageLayout
      title="员工与角色"
      description="角色一经保存立即生效。至少要保留一位管理员。"
      actions={addButton}
    >
      <Panel flush>
        <QueryState query={staff}>
          {(rows) => (
            <DataTable label="员工" rows={rows} rowKey={({ userId }) => userId} columns={columns} />
          )}
        </QueryState>
      </Panel>
      <Panel title="各角色的职责">
        <Facts facts={duties} />
      </Panel>
      {credentials.dialog}
    </PageLayout>
  );
}
