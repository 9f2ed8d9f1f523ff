import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import DialogContent from '@mui/material/DialogContent';
import type { UpgradeWish } from '@tw/api';
import { offersMore, upgradeMessage, type MemberLevel, type Rights } from '@tw/contract';
import { lackLabels, QueryState, useBrand, useViewer } from '@tw/ui';
import { TitledDialog } from '../overlay/titled-dialog';
import { useIsPhone } from '../paying/use-pay-modes';
import { useLevels } from './level-calls';
import { LevelPurchase } from './level-purchase';
import { StandardPageLink } from './standard-page-link';

interface Props {
  wish: UpgradeWish | undefined;
  onClose: () => void;
}

/** A wish may name only what is lacking: a right that a page needs, or a seat for a sub-account. */
const unlocking = (levels: MemberLevel[], held: Rights, { lacking, level }: UpgradeWish) =>
  levels.find(({ mlevelname, rights }) =>
    level ? mlevelname === level.name : lacking && offersMore(rights, held, lacking),
  );

export default function UpgradeDialog({ wish, onClose }: Props) {
  const { level: held, rights } = useViewer();
  const { phone } = useBrand();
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
          {({ sysMemberlevelList: levels }) => {
            const suggested = wish && unlocking(levels.slice(1), rights, wish);
            return (
              <>
                {wish?.lacking && (
                  <Alert severity="warning" sx={{ mb: 2 }}>
                    {upgradeMessage}
                    {suggested
                      ? `${suggested.mlevelname}即可使用：${lackLabels[wish.lacking]}。`
                      : `如需${lackLabels[wish.lacking]}，也可致电 ${phone}。`}
                  </Alert>
                )}
                <LevelPurchase levels={levels} suggested={suggested} />
                <Box sx={{ mt: 0.5 }}>
                  <StandardPageLink onOpen={onClose} />
                </Box>
              </>
            );
          }}
        </QueryState>
      </DialogContent>
    </TitledDialog>
  );
}
