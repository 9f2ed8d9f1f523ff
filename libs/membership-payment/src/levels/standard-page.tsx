import { offerEntrances, paths } from '@tw/contract';
import { useTracking } from '@tw/tracking';
import { formatDay, PageLayout, Panel, QueryState, useViewer } from '@tw/ui';
import { provinces } from '@tw/vocabulary';
import { useEffect, useEffectEvent } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { useLevels } from './level-calls';
import { LevelPurchase } from './level-purchase';
import { UntilLevelChanges } from './until-level-changes';

/** `level` and `province` in the address are what to offer first, and `origin` says where the link stood. */
export default function StandardPage() {
  const [params] = useSearchParams();
  const { level: held } = useViewer();
  const query = useLevels();
  const navigate = useNavigate();
  const track = useTracking();
  const linkedRank = Number(params.get('level'));
  // A level under the member's own would only wait its turn.
  const offeredRank = linkedRank >= held.rank ? linkedRank : undefined;

  const recordEntrance = useEffectEvent(() =>
    track.entrance(offerEntrances.page, params.get('origin') ?? undefined),
  );
  useEffect(() => void recordEntrance(), []);

  return (
    <PageLayout
      title="购买会员"
      description={`您当前是${held.name}${held.endTime === null ? '' : `，${formatDay(held.endTime)} 到期`}。`}
    >
      <Panel title="选择会员类型">
        <QueryState query={query}>
          {({ sysMemberlevelList: levels }) => (
            <UntilLevelChanges>
              <LevelPurchase
                levels={levels}
                offer={{
                  level: levels.slice(1).find(({ rank }) => rank === offeredRank),
                  provinces: params.getAll('province').filter((name) => provinces.includes(name)),
                }}
                onBought={() => void navigate(paths.orders, { replace: true })}
              />
            </UntilLevelChanges>
          )}
        </QueryState>
      </Panel>
    </PageLayout>
  );
}
