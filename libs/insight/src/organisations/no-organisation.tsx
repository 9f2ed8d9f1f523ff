import { paths } from '@tw/contract';
import Button from '@mui/material/Button';
import { Empty, Panel } from '@tw/ui';
import { Link } from 'react-router';

export const NoOrganisation = () => (
  <Panel>
    <Empty
      title="请先选择一家企业"
      action={
        <Button variant="contained" component={Link} to={paths.organisationQuery}>
          去企业查询
        </Button>
      }
    />
  </Panel>
);
