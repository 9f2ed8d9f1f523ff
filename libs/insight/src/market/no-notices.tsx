import Button from '@mui/material/Button';
import { emptyQuery, type FilterProps } from '@tw/notice-screens';
import { Empty, Panel } from '@tw/ui';

export function NoNotices({ onChange }: Pick<FilterProps, 'onChange'>) {
  const clear = (
    <Button variant="outlined" onClick={() => onChange(emptyQuery('notice'))}>
      清空条件
    </Button>
  );
  return (
    <Panel>
      <Empty title="没有符合条件的公告" hint="试试放宽时间、地区或行业。" action={clear} />
    </Panel>
  );
}
