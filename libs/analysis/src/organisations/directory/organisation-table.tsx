import Typography from '@mui/material/Typography';
import { formatMeasure, partyLabels, type ListedOrganisation } from '@tw/contract';
import { emptyQuery, formatCount, formatDay, searchAddress } from '@tw/ui';
import { profileAddress } from '../addresses';
import { Listing } from '../listing';
import { TextLink } from '../../text-link';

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
      <Listing
        label="企业"
        rows={items}
        columns={[
          {
            title: '企业名称',
            cell: ({ id, name }) => <TextLink to={profileAddress(id)}>{name}</TextLink>,
          },
          { title: '公告', numeric: true, cell: (row) => linked(row.notices, row) },
          {
            title: '中标',
            numeric: true,
            cell: ({ wins, name }) => linked(wins, { name, roles: ['winner'] }),
          },
          {
            title: '中标金额',
            numeric: true,
            cell: ({ awardFen, absurdFen }) => (
              <>
                {formatMeasure(awardFen, 'fen')}
                {absurdFen !== null && (
                  <Typography component="div" variant="caption" color="warning">
                    含异常金额 {formatMeasure(absurdFen, 'fen')}
                  </Typography>
                )}
              </>
            ),
          },
          {
            title: '其中联合体',
            numeric: true,
            cell: ({ sharedFen }) => formatMeasure(sharedFen, 'fen'),
          },
          {
            title: '无金额的中标',
            numeric: true,
            cell: (row) => formatCount(row.winsWithoutAmount),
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
        中标按标段计，重复公告只计一次；联合体的金额全额计入每个成员。异常金额可能是单位有误，可在企业详情中核对原文。
      </Typography>
    </>
  );
}
