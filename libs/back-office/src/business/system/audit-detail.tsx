import Box from '@mui/material/Box';
import type { AuditEntry } from '@tw/contract';
import { formatPrice } from '@tw/ui';

const labels = new Map(
  Object.entries({
    id: '编号',
    ids: '编号',
    userId: '账号',
    phone: '手机号',
    nickName: '姓名',
    companyName: '企业',
    roles: '角色',
    active: '允许登录',
    reason: '原因',
    levelId: '等级',
    days: '天数',
    provinces: '省份',
    orderNo: '订单',
    amountFen: '金额',
    priceFen: '价格',
    reference: '流水号',
    invoiceNo: '发票号码',
    name: '名称',
    title: '标题',
    path: '地址',
    words: '词语',
    rights: '权益',
    fileName: '文件',
    subject: '内容',
  }),
);

/** What a cell shows before it is unfolded. */
const foldedLength = 120;

function textOf(name: string, value: unknown) {
  if (typeof value === 'number' && name.endsWith('Fen')) return formatPrice(value);
  if (typeof value === 'boolean') return value ? '是' : '否';
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object'))
    return value.join('、');
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

export function AuditDetail({ detail: { unfinished: _, ...detail } }: Pick<AuditEntry, 'detail'>) {
  const text = Object.entries(detail)
    .filter(([name, value]) => value !== null && textOf(name, value) !== '')
    .map(([name, value]) => `${labels.get(name) ?? name} ${textOf(name, value)}`)
    .join('；');
  if (text.length <= foldedLength) return text || '—';
  return (
    <details>
      <Box component="summary" sx={{ cursor: 'pointer' }}>
        {text.slice(0, foldedLength / 2)}…
      </Box>
      {text}
    </details>
  );
}
