import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { toast, useAppDispatch } from '@tw/api';
import type { MemberLevel, OrderView } from '@tw/contract';
import { Aside, useViewer } from '@tw/ui';
import { useState } from 'react';
import { dialogClosed, dialogOpened, paymentAwaited } from '../overlay/purchase-slice';
import { PayPanel } from '../paying/pay-panel';
import { PayTips } from '../paying/pay-tips';
import { periodRule } from '../periods/period-rule';
import { useOrderLevel } from './level-calls';
import { LevelCards } from './level-cards';
import { OrderDetail } from './order-detail';
import { PurchaseWarnings, type Lock } from './purchase-warnings';
import { RightsTable } from './rights-table';
import { StandardPageLink } from './standard-page-link';
import { useLevelChoice, type Offer } from './use-level-choice';

interface Props {
  /** From the registered user up. */
  levels: MemberLevel[];
  offer: Offer;
  lock?: Lock;
  /** Where this is the standard page itself, which has then done its work. */
  onBought?: () => void;
}

const heading = { variant: 'h3', sx: { mb: 1.5 } } as const;

export function LevelPurchase({ levels, offer, lock, onBought }: Props) {
  const dispatch = useAppDispatch();
  const viewer = useViewer();
  const [orderLevel] = useOrderLevel();
  const choice = useLevelChoice(levels, offer);
  const [compares, setCompares] = useState(false);

  if (!choice) return null;
  const { level, provinces } = choice;
  const suggested = offer.level;
  const leave = () => dispatch(dialogClosed());
  const lacksProvinces = level.rights.provinces !== null && provinces.length === 0;

  function awaitResult({ orderNo }: OrderView) {
    leave();
    onBought?.();
    toast.info('正在支付…');
    dispatch(paymentAwaited({ orderNo, after: 'mock' }));
  }

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>
      <LevelCards
        levels={levels}
        chosen={level}
        tags={{ ...(suggested && { [suggested.rank]: '推荐' }), [viewer.level.rank]: '当前' }}
        onChoose={choice.choose}
      >
        <Button
          aria-expanded={compares}
          endIcon={compares ? <ExpandLess /> : <ExpandMore />}
          onClick={() => setCompares(!compares)}
          sx={{ border: '1px dashed', borderColor: 'divider', borderRadius: 1.5 }}
        >
          对比全部权益
        </Button>
      </LevelCards>
      {compares && <RightsTable levels={levels} chosen={level} />}
      <PurchaseWarnings choice={choice} lock={lock} onLeave={leave} />
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
          gap: 3,
          p: 2,
          borderRadius: 1.5,
          bgcolor: 'background.default',
        }}
      >
        <section>
          <Typography {...heading}>订单详情</Typography>
          <OrderDetail choice={choice} />
        </section>
        <section>
          <Typography {...heading}>支付方式</Typography>
          <PayPanel
            goods={[level.id, ...provinces].join()}
            amountFen={level.annualfees}
            missing={lacksProvinces ? '请先选择服务省份' : undefined}
            place={(payType, replaces) =>
              orderLevel({ upgradeId: level.id, provinces, payType, replaces }).unwrap()
            }
            onPaid={(order) => {
              dispatch(dialogOpened({ dialog: 'paid', order }));
              onBought?.();
            }}
            onPaidAtOnce={awaitResult}
            onLeave={leave}
          />
        </section>
      </Box>
      <div>
        <Aside>{periodRule}</Aside>
        <PayTips />
        {!onBought && <StandardPageLink choice={choice} onOpen={leave} />}
      </div>
    </Box>
  );
}
