import { searchPaths } from '@tw/contract';
import { ButtonLink, Empty } from '@tw/ui';

export function NoCards({ title }: { title: string }) {
  return (
    <Empty
      title={title}
      hint="在招标公告上点“跟进”，它的日期、变更和结果就会自动更新。"
      action={
        <ButtonLink variant="outlined" to={searchPaths.notice}>
          去找项目
        </ButtonLink>
      }
    />
  );
}
