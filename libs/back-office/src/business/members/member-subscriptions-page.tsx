import { paths, pathWith } from '@tw/contract';
import { endpoint } from '@tw/api';
import {
  listPushLog,
  listSubscriptions,
  subscriptionStateLabels,
  subscriptionTypes,
  type PushLogEntry,
  type Subscription,
} from '@tw/contract-subscriptions';
import { searchAddress } from '@tw/notice-screens';
import {
  Aside,
  ButtonLink,
  ChoiceFilter,
  DataTable,
  Empty,
  FilterBar,
  formatMinute,
  PagedTable,
  PageLayout,
  Panel,
  QueryState,
  StatusChip,
  TextLink,
  useListFilters,
  type Column,
} from '@tw/ui';
import { describeQuery, id } from '@tw/vocabulary';
import { daysOf, spans } from '../spans';
import { useMember, useMembers } from './member-calls';

// Each reading is audited, so other staff actions do not renew these.
const { useQuery: useSubscriptions } = endpoint(listSubscriptions).query();
const { useQuery: useDeliveries } = endpoint(listPushLog).query();

const subscriptionColumns: Column<Subscription>[] = [
  {
    title: '名称',
    wraps: true,
    cell: ({ name, query }) => <TextLink to={searchAddress(query)}>{name}</TextLink>,
  },
  { title: '类型', cell: ({ type }) => subscriptionTypes[type].label },
  { title: '条件', wraps: true, cell: ({ query }) => describeQuery(query).join(' · ') },
  {
    title: '状态',
    cell: ({ state }) => (
      <StatusChip
        label={subscriptionStateLabels[state]}
        tone={state === 'active' ? 'good' : 'waiting'}
      />
    ),
  },
  { title: '未读', align: 'right', cell: ({ unread }) => unread },
];

const outcomes = {
  sent: { label: '已送达', tone: 'good' },
  waiting: { label: '等待发送', tone: 'waiting' },
  failed: { label: '失败', tone: 'bad' },
} as const;

const deliveryColumns: Column<PushLogEntry>[] = [
  { title: '时间', cell: ({ sentAt, createdAt }) => formatMinute(sentAt ?? createdAt) },
  { title: '消息', wraps: true, cell: ({ title }) => title },
  { title: '发往', cell: ({ to }) => to },
  {
    title: '结果',
    wraps: true,
    cell: ({ status, reason }) => (
      <>
        <StatusChip {...outcomes[status]} />
        <Aside>{reason}</Aside>
      </>
    ),
  },
];

function Subscriptions({ userId }: { userId: number }) {
  const { filters, bind, ...paging } = useListFilters('timeType');
  const subscriptions = useSubscriptions({ userId });
  const deliveries = useDeliveries({ userId, days: daysOf(filters.timeType), page: paging.page });
  return (
    <>
      <Panel flush title="订阅">
        <QueryState query={subscriptions}>
          {({ byType }) => {
            const rows = Object.values(byType).flat();
            if (rows.length === 0)
              return <Empty title="该会员还没有订阅" hint="没有订阅就不会有推送。" />;
            return (
              <DataTable
                label="订阅"
                rows={rows}
                rowKey={(row) => row.id}
                columns={subscriptionColumns}
              />
            );
          }}
        </QueryState>
      </Panel>
      <Panel flush title="推送记录">
        <FilterBar>
          <ChoiceFilter label="时段" choices={spans} {...bind('timeType')} />
        </FilterBar>
        <PagedTable
          label="推送记录"
          query={deliveries}
          paging={paging}
          columns={deliveryColumns}

          empty={{ title: '没有推送记录', hint: '订阅匹配到新公告、且等级含推送时才会发送。' }}
        />
      </Panel>
    </>
  );
}

/** The page of the `kfdy` jump code, which names the member by `userId` or by `phone`. */
export default function MemberSubscriptionsPage() {
  const { userId: givenId, phone } = useListFilters('userId', 'phone').filters;
  const namedId = id.safeParse(Number(givenId)).data;
  const found = useMembers({ search: phone }, { skip: !phone || namedId !== undefined });
  const userId = namedId ?? found.currentData?.items.find((item) => item.phone === phone)?.userId;
  const member = useMember({ userId: userId ?? 0 }, { skip: userId === undefined });
  const nobody = (
    <Panel>
      <Empty
        title="没有找到这位会员"
        action={<ButtonLink to={paths.officeMembers}>查找会员</ButtonLink>}
      />
    </Panel>
  );

  function body() {
    if (userId)
      return <QueryState query={member}>{() => <Subscriptions userId={userId} />}</QueryState>;
    return phone ? <QueryState query={found}>{() => nobody}</QueryState> : nobody;
  }

  const { currentData: shown } = member;
  return (
    <PageLayout
      title="会员的订阅"
      description={
        shown && `${shown.phone} · ${shown.levelName}。只能查看，每次查看都记入操作日志。`
      }
      actions={
        shown && (
          <ButtonLink variant="outlined" to={pathWith(paths.officeMember, shown.userId)}>
            会员详情
          </ButtonLink>
        )
      }
    >
      {body()}
    </PageLayout>
  );
}
