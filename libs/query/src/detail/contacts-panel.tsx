import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import type { NoticeContent, UpgradeHint } from '@tw/contract';
import { Panel } from '@tw/ui';

const roles = { buyer: '招标人', agent: '代理机构', other: '其他' };

function Phone({ number }: { number: string }) {
  const dialable = /^[\d -]{7,14}$/.test(number);
  return dialable ? (
    <Link href={`tel:${number.replace(/\D/g, '')}`}>{number}</Link>
  ) : (
    <span>{number}</span>
  );
}

export function ContactsPanel({
  content,
  upgrade,
}: {
  content: NoticeContent;
  upgrade: UpgradeHint | null;
}) {
  const dispatch = useAppDispatch();
  const { contacts } = content.facts;
  if (contacts.length === 0) return null;

  return (
    <Panel title="联系方式">
      <Box sx={{ display: 'grid', gap: 1.5 }}>
        {contacts.map(({ role, person, phone, email, address }, at) => (
          <div key={at}>
            <Typography variant="caption" component="h3" sx={{ color: 'text.secondary' }}>
              {roles[role]}
            </Typography>
            <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1 }}>
              {person && <span>{person}</span>}
              {phone && <Phone number={phone} />}
              {email && <span>{email}</span>}
            </Box>
            {address && <Box sx={{ color: 'text.secondary' }}>{address}</Box>}
          </div>
        ))}
        {upgrade && (
          <Button variant="outlined" onClick={() => dispatch(upgradeNeeded(upgrade))}>
            {upgrade.level ? `开通${upgrade.level.name}` : '升级会员'}，查看完整号码
          </Button>
        )}
      </Box>
    </Panel>
  );
}
