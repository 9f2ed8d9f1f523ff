import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { NoticeContent } from '@tw/contract';
import type { ReactNode } from 'react';

const roles = { buyer: '招标人', agent: '代理机构', other: '其他' };

const isDialable = (number: string) => /^[\d -]{7,14}$/.test(number);

interface Props {
  contacts: NoticeContent['facts']['contacts'];
  /** Drawn after a number that is whole. */
  afterPhone?: (number: string) => ReactNode;
}

export function ContactList({ contacts, afterPhone }: Props) {
  return contacts.map(({ role, person, phone, email, address }, at) => (
    <div key={at}>
      <Typography variant="caption" component="h3" sx={{ color: 'text.secondary' }}>
        {roles[role]}
      </Typography>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1 }}>
        {person && <span>{person}</span>}
        {phone && isDialable(phone) ? (
          <>
            <Link href={`tel:${phone.replace(/\D/g, '')}`}>{phone}</Link>
            {afterPhone?.(phone)}
          </>
        ) : (
          phone && <span>{phone}</span>
        )}
        {email && <span>{email}</span>}
      </Box>
      {address && <Box sx={{ color: 'text.secondary' }}>{address}</Box>}
    </div>
  ));
}
