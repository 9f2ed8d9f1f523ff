import Alert from '@mui/material/Alert';
import { TextLink, useViewer } from '@tw/ui';
import { formatPrice, shortProvince } from '@tw/vocabulary';
import { useOrders } from '../orders/order-calls';
import { quotePath } from '@tw/contract';
import type { LevelChoice } from './use-level-choice';

/** What has led here: the rank that opens it, and the locked notice's province. */
export interface Lock {
  rank: number;
  province: string | undefined;
}

interface Props {
  choice: LevelChoice;
  lock: Lock | undefined;
  onLeave: () => void;
}

/** Says, before the buyer pays, where the money would not buy what they may expect. */
export function PurchaseWarnings({ choice: { level, provinces }, lock, onLeave }: Props) {
  const viewer = useViewer();
  const { data: unpaid } = useOrders({ orderStatus: 'WAIT_BUYER_PAY' });
  const transfer = unpaid?.items.find(
    ({ kind, payType }) => kind === 'level' && payType === 'bankTransfer',
  );
  const isPartial = level.rights.provinces !== null;
  const heldRank = viewer.level.rank;

  function shortfall() {
    if (lock && level.rank < lock.rank) return `${level.mlevelname}不能解锁刚才的内容。`;
    if (lock?.province && isPartial && !provinces.includes(lock.province))
      return `没有选${shortProvince(lock.province)}，刚才的公告不会解锁。`;
    if (isPartial && viewer.provinces === null && heldRank > 0 && heldRank < level.rank)
      return `${viewer.level.name}的全国范围将暂停，到${level.mlevelname}结束后恢复。`;
    return undefined;
  }
  const short = shortfall();

  return (
    <>
      {short && <Alert severity="warning">{short}</Alert>}
      {transfer && (
        <Alert severity="info">
          您有一笔{transfer.title}的对公转账（{formatPrice(transfer.amountFen)}
          ）等待到账，已汇款的请勿重复支付。
          <TextLink to={quotePath(transfer.orderNo)} onClick={onLeave}>
            查看报价单
          </TextLink>
        </Alert>
      )}
    </>
  );
}
