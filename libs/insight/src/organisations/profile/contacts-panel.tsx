import { endpoint } from '@tw/api';
import { listOrganisationContacts, noticePath } from '@tw/contract';
import { DataTable, Empty, formatDay, Pager, Panel, QueryState, TextLink } from '@tw/ui';
import { useState } from 'react';

const { useQuery: useContacts } = endpoint(listOrganisationContacts).query();

const size = 8;

export function ContactsPanel({ name }: { name: string }) {
  const [page, setPage] = useState(1);
  const query = useContacts({ name, page, size });
  return (
    <Panel flush title="公告中的联系人">
      <QueryState query={query}>
        {({ total, items }) =>
          total === 0 ? (
            <Empty title="没有联系人" hint="已收录的公告没有公布该企业的联系方式。" />
          ) : (
            <>
              <DataTable
                label="联系人"
                rows={items}
                columns={[
                  { title: '联系人', wraps: true, cell: ({ person }) => person ?? '未署名' },
                  { title: '联系方式', cell: ({ phone, email }) => phone ?? email },
                  {
                    title: '最近公告',
                    cell: ({ noticeId, publishedAt }) => (
                      <TextLink to={noticePath({ id: noticeId, collection: 'notice' })}>
                        {publishedAt === null ? '查看' : formatDay(publishedAt)}
                      </TextLink>
                    ),
                  },
                ]}
              />
              <Pager total={total} page={page} size={size} onChange={setPage} />
            </>
          )
        }
      </QueryState>
    </Panel>
  );
}
