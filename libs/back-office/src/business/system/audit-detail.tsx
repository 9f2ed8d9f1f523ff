import Box from '@mui/material/Box';
import { staffRoleLabels, type AuditEntry } from '@tw/contract';
import { formatPrice } from '@tw/ui';

const labels = new Map(
  Object.entries({
    id: '编号',
    ids: '编号',
    userId: '账号编号',
    phone: '手机号',
    staff: '角色',
    level: '等级',
    timeRange: '时长',
    unit: '单位',
    companyName: '企业',
    roles: '角色',
    active: '允许登录',
    reason: '原因',
    levelId: '等级编号',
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

const words = new Map<unknown, string>(
  Object.entries({
    ...staffRoleLabels,
    year: '年',
    month: '月',
    subscriptions: '订阅',
    deliveries: '推送记录',
    history: '浏览记录',
  }),
);
const wordFor = (value: unknown) => words.get(value) ?? String(value);

/** What a cell shows before it is unfolded. */
const foldedLength = 120;

function textOf(name: string, value: unknown) {
  if (typeof value === 'number' && name.endsWith('Fen')) return formatPrice(value);
  if (typeof value === 'boolean') return value ? '是' : '否';
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object'))
    return value.map(wordFor).join('、');
  return typeof value === 'object' ? JSON.stringify(value) : wordFor(value);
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
