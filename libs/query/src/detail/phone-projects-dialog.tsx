import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { endpoint } from '@tw/api';
import {
  listNoticeContacts,
  listProjectsByPhone,
  noticePath,
  type NoticeSummary,
} from '@tw/contract';
import {
  PlainDialog,
  Aside,
  formatDay,
  PagedTable,
  QueryState,
  TextLink,
  type Column,
} from '@tw/ui';
import { useState } from 'react';
import { ContactList } from './contact-list';

const size = 10;

const { useQuery: useProjects } = endpoint(listProjectsByPhone).query({ quiet: true });
const { useQuery: useContacts } = endpoint(listNoticeContacts).query({ quiet: true });

/** Reading them counts as opening the notice, so it waits for a click. */
function Contacts({ id }: { id: number }) {
  const [wanted, want] = useState(false);
  const contacts = useContacts({ id }, { skip: !wanted });
  if (!wanted) return <Button onClick={() => want(true)}>查看</Button>;
  return (
    <QueryState query={contacts}>
      {({ items }) => (
        <Box sx={{ display: 'grid', gap: 1 }}>
          <ContactList contacts={items} />
        </Box>
      )}
    </QueryState>
  );
}

export default function PhoneProjectsDialog({
  phone,
  onClose,
}: {
  phone: string;
  onClose: () => void;
}) {
  const [page, onPage] = useState(1);
  const projects = useProjects({ phone, page, size });
  const columns: Column<NoticeSummary>[] = [
    {
      title: '项目',
      wraps: true,
      cell: (notice) => (
        <>
          <TextLink to={noticePath(notice)} onClick={onClose}>
            {notice.title}
          </TextLink>
          <Aside>{notice.publishedAt !== null && formatDay(notice.publishedAt)}</Aside>
        </>
      ),
    },
    { title: '联系人', wraps: true, cell: ({ id }) => <Contacts id={id} /> },
  ];
  return (
    <PlainDialog title={`公布了 ${phone} 的项目`} maxWidth="md" onClose={onClose} sx={{ p: 0 }}>
      <PagedTable
        label="相关项目"
        query={projects}
        paging={{ page, size, onPage }}
        columns={columns}

        empty={{ title: '在您的会员范围内没有相关项目' }}
      />
    </PlainDialog>
  );
}
