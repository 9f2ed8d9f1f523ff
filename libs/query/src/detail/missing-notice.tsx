import Button from '@mui/material/Button';
import { searchPaths } from '@tw/contract';
import { Empty, Panel } from '@tw/ui';
import { Link } from 'react-router';

export function MissingNotice() {
  const search = (
    <Button variant="outlined" component={Link} to={searchPaths.notice}>
      去查询公告
    </Button>
  );
  return (
    <Panel>
      <Empty title="该公告不存在或已被撤回" hint="可以按项目名称重新查找。" action={search} />
    </Panel>
  );
}
