import { searchPaths } from '@tw/contract';
import { ButtonLink, Empty, Panel } from '@tw/ui';

export function MissingNotice() {
  const search = (
    <ButtonLink variant="outlined" to={searchPaths.notice}>
      去查询公告
    </ButtonLink>
  );
  return (
    <Panel>
      <Empty title="该公告不存在或已被撤回" hint="可以按项目名称重新查找。" action={search} />
    </Panel>
  );
}
