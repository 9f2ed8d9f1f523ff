import {
  eraseContact,
  liftContactErasure,
  listContactErasures,
  type ContactErasure,
} from '@tw/contract-curation';
import {
  Aside,
  formatMinute,
  PagedTable,
  PageLayout,
  Panel,
  StatusChip,
  useListFilters,
  type Column,
} from '@tw/ui';
import { ConfirmButton, FormButton } from '@tw/ui/forms';
import { formatCount } from '@tw/vocabulary';
import { staffAction, staffQuery } from '../../staff-calls';
import { reasonField } from '../reason-field';
import { usePolling } from '../use-polling';

const useErasures = staffQuery(listContactErasures);
const erase = staffAction(eraseContact, 'Notices');
const lift = staffAction(liftContactErasure);

function EraseButton() {
  return (
    <FormButton
      variant="contained"
      label="登记屏蔽"
      submitLabel="屏蔽"
      done="已登记，正在清除"
      initial={{ person: '', phone: '', email: '', reason: '' }}
      fields={[
        { name: 'phone', label: '电话', hint: '手机号，或带区号的固定电话', maxLength: 100 },
        { name: 'email', label: '邮箱', hint: '电话和邮箱至少填一项', maxLength: 100 },
        { name: 'person', label: '姓名', hint: '只在含上述电话或邮箱的公告中清除', maxLength: 100 },
        reasonField,
      ]}
      action={erase}
    >
      这些信息将从已有公告中永久清除，无法恢复。请先核实申请人的身份。
    </FormButton>
  );
}

const columns: Column<ContactErasure>[] = [
  {
    title: '联系方式',
    wraps: true,
    cell: ({ person, phone, email }) => (
      <>
        {[phone, email].filter(Boolean).join('、')}
        <Aside>{person}</Aside>
      </>
    ),
  },
  {
    title: '进度',
    cell: ({ finishedAt, progress }) =>
      finishedAt === null ? (
        <StatusChip tone="waiting" label={`清除中 ${Math.floor(progress * 100)}%`} />
      ) : (
        <StatusChip tone="good" label="已清除" />
      ),
  },
  { title: '涉及记录', align: 'right', cell: ({ records }) => formatCount(records) },
  { title: '原因', wraps: true, cell: ({ reason }) => reason },
  { title: '登记时间', cell: ({ at }) => formatMinute(at) },
  {
    title: '操作',
    align: 'right',
    cell: ({ id }) => (
      <ConfirmButton danger label="解除" action={lift} input={{ id }}>
        以后导入的新公告将保留这些信息；已清除的不会恢复。
      </ConfirmButton>
    ),
  },
];

export default function ContactsPage() {
  const paging = useListFilters();
  const erasures = useErasures({ page: paging.page, size: paging.size });
  usePolling(
    erasures,
    erasures.data?.items.some(({ finishedAt }) => finishedAt === null),
  );

  return (
    <PageLayout
      title="联系方式屏蔽"
      description="应本人要求，从已有公告和以后导入的公告中清除其电话、邮箱和姓名。"
      actions={<EraseButton />}
    >
      <Panel flush>
        <PagedTable
          label="屏蔽记录"
          query={erasures}
          paging={paging}
          columns={columns}

          empty={{ title: '还没有屏蔽记录', hint: '收到本人的删除要求后，点击“登记屏蔽”。' }}
        />
      </Panel>
    </PageLayout>
  );
}
