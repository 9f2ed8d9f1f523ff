import Button from '@mui/material/Button';
import { Empty, Panel } from '@tw/ui';
import { Link } from 'react-router';
import { organisationPaths } from './paths';

export const NoOrganisation = () => (
  <Panel>
    <Empty
      title="请先选择一家企业"
      action={
        <Button variant="contained" component={Link} to={organisationPaths.query}>
          去企业查询
        </Button>
      }
    />
  </Panel>
);
