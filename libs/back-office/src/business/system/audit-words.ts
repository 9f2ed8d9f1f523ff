import {
  deadlineLabels,
  limitWords,
  menuIconLabels,
  requestStatusLabels,
  rightLabels,
  serviceNames,
  staffRoleLabels,
} from '@tw/contract';
import { formatMinute, formatPrice } from '@tw/ui';
import { kindLabels } from '../../data/kind-labels';
import { correctedLabels } from '../../data/notices/correction-form';

// prettier-ignore
export const fieldLabels = new Map<string, string>([
  ...Object.entries(limitWords).map(([limit, { label }]) => [limit, label] as const),
  ...Object.entries({
    ...serviceNames,
    ...correctedLabels,
    id: '编号', ids: '编号', name: '名称', reason: '原因', version: '版本', revision: '修订',
    userId: '账号编号', phone: '电话', email: '邮箱', companyName: '企业', subject: '内容',
    staff: '角色', roles: '角色', active: '允许登录', reclaim: '收回号码',
    level: '等级', levelId: '等级编号', days: '天数', provinces: '省份', key: '赠送编号',
    priceFen: '价格', timeRange: '时长', unit: '单位', rights: '权益', granted: '功能',
    orderNo: '订单', amountFen: '金额', reference: '流水号', invoiceNo: '发票号码',
    status: '状态', text: '留言', attachmentIds: '附件', allowance: '每年次数',
    pid: '上级编号', path: '地址', hopUrl: '免登录跳转地址', icon: '图标', right: '所需权益',
    isNew: '新功能', hidden: '隐藏', direction: '方向',
    dictName: '字典', label: '名称', value: '取值', position: '排序', words: '词语',
    tagline: '宣传语', landLine: '固定电话', footerText: '页脚文字', filingNumber: '备案号',
    constructionCourse: '数据看板和新手引导', sections: '正文', heading: '小节', paragraphs: '段落',
    year: '年份', holidays: '放假', workdays: '调休上班',
    fileName: '文件', enabled: '启用', values: '改为', withdraw: '恢复为来源的值', keptId: '保留编号',
    members: '企业', lot: '标段', rank: '名次', rate: '费率',
  }),
]);

/** For the fields whose values are codes. */
const valueLabels = new Map(
  Object.entries<Record<string, string>>({
    staff: staffRoleLabels,
    roles: staffRoleLabels,
    right: rightLabels,
    granted: rightLabels,
    icon: menuIconLabels,
    status: requestStatusLabels,
    kind: kindLabels,
    withdraw: correctedLabels,
    unit: { year: '年', month: '月' },
    direction: { up: '上移', down: '下移' },
    dictName: { item_amount: '金额档位' },
    subject: { subscriptions: '订阅', deliveries: '推送记录', history: '浏览记录' },
  }),
);

function textOf(name: string, value: unknown): string {
  if (value === null) return '';
  if (Array.isArray(value)) return value.map((item) => textOf(name, item)).join('、');
  if (typeof value === 'object') return `（${describeDetail(value, '，', '留空')}）`;
  if (typeof value === 'boolean') return value ? '是' : '否';
  if (typeof value === 'number' && name.endsWith('Fen')) return formatPrice(value);
  if (typeof value === 'number' && (name.endsWith('At') || name in deadlineLabels))
    return formatMinute(value);
  return valueLabels.get(name)?.[String(value)] ?? String(value);
}

/** An entry's fields in the words of the pages. An empty one is left out, unless `blank` stands for it. */
export const describeDetail = (detail: object, between = '；', blank = '') =>
  Object.entries(detail)
    .flatMap(([name, value]) => {
      const text = textOf(name, value) || blank;
      return text ? `${fieldLabels.get(name) ?? name} ${text}` : [];
    })
    .join(between);
