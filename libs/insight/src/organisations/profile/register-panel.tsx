import type { OrganisationProfile } from '@tw/contract-insight';
import { DataTable, Empty, formatDay, Panel } from '@tw/ui';

export function RegisterPanel({
  profile: { qualifications, credit },
}: {
  profile: OrganisationProfile;
}) {
  return (
    <Panel flush title="资质与信用">
      {qualifications.length + credit.length === 0 && (
        <Empty title="资质名录中没有该企业" hint="名录只含已导入的部分，这不表示它没有资质。" />
      )}
      {credit.length > 0 && (
        <DataTable
          keepsColumns
          label="信用评价"
          rows={credit}
          columns={[
            { title: '评价类别', wraps: true, cell: ({ category }) => category ?? '综合' },
            { title: '信用分', cell: ({ score }) => score ?? '—' },
            { title: '信用等级', cell: ({ grade }) => grade ?? '—' },
          ]}
        />
      )}
      {qualifications.length > 0 && (
        <DataTable
          keepsColumns
          label="资质"
          rows={qualifications}
          maxHeight="18rem"
          columns={[
            { title: '资质', wraps: true, cell: ({ name }) => name },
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
