import Typography from '@mui/material/Typography';
import { formatMeasure } from '@tw/charts';
import type { ListedOrganisation } from '@tw/contract-insight';
import { emptyQuery, searchAddress } from '@tw/notice-screens';
import { DataTable, formatDay, TextLink } from '@tw/ui';
import { formatCount, partyLabels } from '@tw/vocabulary';
import { profileAddress } from '../addresses';

export function OrganisationTable({
  items,
  region,
}: {
  items: ListedOrganisation[];
  region?: string;
}) {
  const linked = (count: number, { name, roles }: Pick<ListedOrganisation, 'name' | 'roles'>) => {
    const parties = roles.map((role) => ({ role, name }));
    const to = searchAddress({ ...emptyQuery('notice'), parties, regions: region ? [region] : [] });
    return count > 0 ? <TextLink to={to}>{formatCount(count)}</TextLink> : 0;
  };

  return (
    <>
      <DataTable
        label="企业"
        rows={items}
        columns={[
          {
            title: '企业名称',
            wraps: true,
            cell: ({ id, name }) => <TextLink to={profileAddress(id)}>{name}</TextLink>,
          },
          { title: '公告', align: 'right', cell: (row) => linked(row.notices, row) },
          {
            title: '中标',
            align: 'right',
            cell: ({ wins, name }) => linked(wins, { name, roles: ['winner'] }),
          },
          {
            title: '中标金额',
            align: 'right',
            cell: ({ awardFen }) => (awardFen === null ? null : formatMeasure(awardFen, 'fen')),
          },
          {
            title: '其中联合体',
            align: 'right',
            cell: ({ sharedFen }) => formatMeasure(sharedFen, 'fen'),
          },
          {
            title: '无金额的中标',
            align: 'right',
            cell: (row) => (row.winsWithoutAmount > 0 ? formatCount(row.winsWithoutAmount) : null),
          },
          {
            title: '角色',
            cell: ({ roles }) =>
              roles.map((role) => partyLabels[role]).join('、') || '仅有资质信息',
          },
          {
            title: '最近公告',
            cell: ({ latestAt }) => (latestAt === null ? '—' : formatDay(latestAt)),
          },
        ]}
      />
      <Typography
        component="p"
        variant="caption"
        color="textSecondary"
        sx={{ px: 2, pt: 1.5, pb: 1 }}
      >
        中标按标段计，重复公告只计一次；联合体的金额全额计入每个成员。待核的金额不计入。
      </Typography>
    </>
  );
}
