import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import type { NoticeContent } from '@tw/contract';
import { Panel, unlockWords } from '@tw/ui';
import type { UpgradeHint } from '@tw/vocabulary';
import { lazy, Suspense, useState } from 'react';
import { ContactList } from './contact-list';

const PhoneProjectsDialog = lazy(() => import('./phone-projects-dialog'));

export function ContactsPanel({
  content,
  upgrade,
}: {
  content: NoticeContent;
  upgrade: UpgradeHint | null;
}) {
  const dispatch = useAppDispatch();
  const [traced, trace] = useState<string>();
  const { contacts } = content.facts;
  if (contacts.length === 0) return null;

  const traceButton = (phone: string) => (
    <Link component="button" aria-label={`${phone} 的相关项目`} onClick={() => trace(phone)}>
      相关项目
    </Link>
  );
  return (
    <Panel title="联系方式">
      <Box sx={{ display: 'grid', gap: 1.5 }}>
        <ContactList contacts={contacts} afterPhone={traceButton} />
        {upgrade && contacts.some(({ phone, email }) => phone ?? email) && (
          <Button variant="outlined" onClick={() => dispatch(upgradeNeeded(upgrade))}>
            {unlockWords(upgrade)}，查看完整号码
          </Button>
        )}
      </Box>
      <Suspense>
        {traced && <PhoneProjectsDialog phone={traced} onClose={() => trace(undefined)} />}
      </Suspense>
    </Panel>
  );
}
