import Button from '@mui/material/Button';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import { searchPaths, searchRights, sitemap } from '@tw/contract';
import { ButtonLink, PageLayout, useViewer } from '@tw/ui';
import type { Collection } from '@tw/vocabulary';
import { SamplePanel } from './sample-panel';

const uses: Record<Collection, string> = {
  notice: '按关键词、地区、金额和资质查找招标与中标公告，一眼看到预算和最近的截止时间。',
  approval: '立项、核准和备案早于招标。按事项、地区和建设单位查找，赶在招标之前联系业主。',
  proposed: '按阶段、类别和投资额查找筹备中与在建的项目，收藏后持续跟踪。',
};

export function SamplePage({ collection }: { collection: Collection }) {
  const dispatch = useAppDispatch();
  const right = searchRights[collection];
  const { granted } = useViewer().rights;
  const action =
    right && !granted.includes(right) ? (
      <Button
        variant="contained"
        onClick={() => dispatch(upgradeNeeded({ lacking: right, level: null }))}
      >
        升级会员
      </Button>
    ) : (
      <ButtonLink variant="contained" to={searchPaths[collection]}>
        开始查询
      </ButtonLink>
    );
  return (
    <PageLayout
      title={sitemap[`${collection}Search`].title}
      description={uses[collection]}
      actions={action}
    >
      <SamplePanel collection={collection} />
    </PageLayout>
  );
}
