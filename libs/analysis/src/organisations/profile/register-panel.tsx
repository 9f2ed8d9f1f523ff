import Typography from '@mui/material/Typography';
import type { OrganisationProfile } from '@tw/contract';
import { formatDay, Panel } from '@tw/ui';
import { Listing } from '../listing';

export function RegisterPanel({
  profile: { qualifications, credit },
}: {
  profile: OrganisationProfile;
}) {
  return (
    <Panel flush title="资质与信用">
      {qualifications.length + credit.length === 0 && (
        <Typography color="textSecondary" sx={{ p: 2 }}>
          已导入的资质名录中没有该企业，这不表示它没有资质。
        </Typography>
      )}
      {credit.length > 0 && (
        <Listing
          label="信用评价"
          rows={credit}
          columns={[
            { title: '评价类别', cell: ({ category }) => category ?? '综合' },
            { title: '信用分', cell: ({ score }) => score ?? '—' },
            { title: '信用等级', cell: ({ grade }) => grade ?? '—' },
          ]}
        />
      )}
      {qualifications.length > 0 && (
        <Listing
          label="资质"
          rows={qualifications}
          maxHeight="18rem"
          columns={[
            { title: '资质', cell: ({ name }) => name },
            { title: '等级', cell: ({ grade }) => grade ?? '—' },
            {
              title: '有效期至',
              cell: ({ validUntil }) => (validUntil === null ? '—' : formatDay(validUntil)),
            },
          ]}
        />
      )}
    </Panel>
  );
}
