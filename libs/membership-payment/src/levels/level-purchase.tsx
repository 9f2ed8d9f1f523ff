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
import { RightsTable } from './rights-table';

interface Props {
  /** From the registered user up. */
  levels: MemberLevel[];
  /** Chosen at first; otherwise the member's own level, or the cheapest. */
  suggested: MemberLevel | undefined;
}

const heading = { variant: 'h3', sx: { mb: 1.5 } } as const;

export function LevelPurchase({ levels, suggested }: Props) {
  const dispatch = useAppDispatch();
  const viewer = useViewer();
  const [orderLevel] = useOrderLevel();
  const [chosen, setChosen] = useState(suggested);
  const [picked, setPicked] = useState(viewer.provinces ?? []);
  const [compares, setCompares] = useState(false);

  const level = chosen ?? levels.find(({ rank }) => rank === Math.max(1, viewer.level.rank));
  if (!level) return null;
  // Past the limit, a newly picked province takes the place of the oldest.
  const provinces = level.rights.provinces === null ? [] : picked.slice(-level.rights.provinces);
  const lacksProvinces = level.rights.provinces !== null && provinces.length === 0;

  function awaitResult({ orderNo }: OrderView) {
    dispatch(dialogClosed());
    toast.info('正在支付…');
    dispatch(paymentAwaited({ orderNo, after: 'mock' }));
  }

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>
      <LevelCards
        levels={levels}
        chosen={level}
        tags={{ ...(suggested && { [suggested.rank]: '推荐' }), [viewer.level.rank]: '当前' }}
        onChoose={setChosen}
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
          <OrderDetail level={level} provinces={provinces} onProvinces={setPicked} />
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
            onPaid={(order) => dispatch(dialogOpened({ dialog: 'paid', order }))}
            onPaidAtOnce={awaitResult}
            onLeave={() => dispatch(dialogClosed())}
          />
        </section>
      </Box>
      <div>
        <Aside>{periodRule}</Aside>
        <PayTips />
      </div>
    </Box>
  );
}
