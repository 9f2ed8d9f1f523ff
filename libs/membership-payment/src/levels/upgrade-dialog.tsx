import Alert from '@mui/material/Alert';
import DialogContent from '@mui/material/DialogContent';
import type { UpgradeWish } from '@tw/api';
import { offersMore, upgradeMessage, type MemberLevel } from '@tw/contract';
import { lackLabels, QueryState, useBrand, useViewer } from '@tw/ui';
import type { Rights } from '@tw/vocabulary';
import { TitledDialog } from '../overlay/titled-dialog';
import { useIsPhone } from '../paying/use-pay-modes';
import { useLevels } from './level-calls';
import { LevelPurchase } from './level-purchase';
import { UntilLevelChanges } from './until-level-changes';

interface Props {
  wish: UpgradeWish | undefined;
  onClose: () => void;
}

/** A wish may name only what is lacking: a right that a page needs, or a seat for a sub-account. */
const unlocking = (levels: MemberLevel[], held: Rights, { lacking, level }: UpgradeWish) =>
  levels.find(({ mlevelname, rights }) =>
    level ? mlevelname === level.name : lacking && offersMore(rights, held, lacking),
  );

function Upgrade({ levels, wish }: { levels: MemberLevel[]; wish: UpgradeWish | undefined }) {
  const { rights, provinces } = useViewer();
  const { phone } = useBrand();
  const level = wish && unlocking(levels.slice(1), rights, wish);
  const lacking = wish?.lacking && lackLabels[wish.lacking];

  return (
    <>
      {lacking && (
        <Alert severity="warning" sx={{ mb: 2 }}>
          {upgradeMessage}
          {level
            ? `${level.mlevelname}即可使用：${lacking}。`
            : `如需${lacking}，也可致电 ${phone}。`}
        </Alert>
      )}
      <LevelPurchase
        levels={levels}
        offer={{ level, provinces: wish?.province ? [...(provinces ?? []), wish.province] : [] }}
        lock={lacking && level ? { rank: level.rank, province: wish.province } : undefined}
      />
    </>
  );
}

export default function UpgradeDialog({ wish, onClose }: Props) {
  const { level: held } = useViewer();
  const query = useLevels();

  return (
    <TitledDialog
      title={held.rank === 0 ? '开通会员' : '续费或升级会员'}
      maxWidth="md"
      fullScreen={useIsPhone()}
      onClose={onClose}
    >
      <DialogContent sx={{ pt: 0.5, px: { xs: 2, sm: 3 } }}>
        <QueryState query={query}>
          {({ sysMemberlevelList: levels }) => (
            <UntilLevelChanges>
              <Upgrade levels={levels} wish={wish} />
            </UntilLevelChanges>
          )}
        </QueryState>
      </DialogContent>
    </TitledDialog>
  );
}
