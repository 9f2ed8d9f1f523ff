import { paths } from '@tw/contract';
import { ButtonLink, Empty, Panel } from '@tw/ui';

export const NoOrganisation = () => (
  <Panel>
    <Empty
      title="请先选择一家企业"
      action={
        <ButtonLink variant="contained" to={paths.organisationQuery}>
          去企业查询
        </ButtonLink>
      }
    />
  </Panel>
);
