import {
  deadlineLabels,
  describeDemand,
  evaluationLabels,
  factFields,
  fitFilterLabels,
  formatPrice,
  gateLabels,
  noticeKinds,
  partyLabels,
  rangeFilters,
  rightLabels,
  shanghaiMinute,
  statusFilterLabels,
  type Demand,
} from '@tw/vocabulary';
import { invoiceTypeLabels } from '../billing/invoices';
import { limitWords } from '../membership/limits';
import { menuIconLabels } from '../portal/menus';
import { exportFieldLabels } from './export-fields';
import {
  accountStatusLabels,
  depositFormLabels,
  requestStatusLabels,
  serviceNames,
  staffRoleLabels,
} from './labels';

const labelsOf = (table: Record<string, { label: string }>) =>
  Object.fromEntries(Object.entries(table).map(([name, { label }]) => [name, label]));

const factLabels = Object.fromEntries(
  Object.values(factFields).map(({ path, label }) => [path.replace(/.*\./, ''), label]),
);

const boundLabels = Object.fromEntries(
  rangeFilters.flatMap(({ label, min, max, unknown }) => [
    [min, `${label}下限`],
    [max, `${label}上限`],
    [unknown, `含${label}未知`],
  ]),
);

/** What the pages call each field, for the audit log and for edits that clash. */
// prettier-ignore
const labels: Record<string, string> = {
  ...factLabels, ...boundLabels, ...labelsOf(limitWords), ...serviceNames, ...deadlineLabels,
  id: '编号', ids: '编号', name: '名称', reason: '原因', version: '版本', revision: '修订',
  userId: '账号编号', nickName: '姓名', phone: '电话', email: '邮箱', companyName: '企业', subject: '内容',
  creditCode: '统一社会信用代码', qualifications: '资质', licencesListed: '许可证已登记齐全', grade: '等级', expiresOn: '有效期至',
  people: '人员', builder: '注册建造师', discipline: '专业', safetyB: 'B 证', busyUntil: '在建至', pastWork: '业绩', size: '规模', signedOn: '签约日期', completedOn: '竣工日期',
  safetyLicence: '安全生产许可证', held: '持有', registrations: '备案', credit: '信用', clean: '无不良记录',
  staff: '角色', roles: '角色', active: '允许登录', reclaim: '收回号码', state: '状态', endsAt: '到期时间', gifts: '未用完的赠送', keptName: '并入',
  level: '等级', levelId: '等级编号', days: '天数', provinces: '省份', key: '赠送编号',
  priceFen: '价格', timeRange: '时长', unit: '单位', rights: '权益', granted: '功能',
  orderNo: '订单', amountFen: '金额', reference: '流水号', invoiceNo: '发票号码',
  round: '招标次数', form: '形式', paidOn: '缴纳日期', agreedReturnOn: '约定退还日期', returnedOn: '退还日期',
  status: '状态', text: '留言', reply: '回复', attachmentIds: '附件', allowance: '每年次数', answers: '内容',
  pid: '上级编号', path: '地址', hopUrl: '免登录跳转地址', icon: '图标', right: '所需权益',
  menus: '菜单', isNew: '新功能', hidden: '隐藏', direction: '方向',
  dictName: '字典', label: '名称', value: '取值', position: '排序', words: '词语', word: '关键词', phrases: '短语',
  tagline: '宣传语', landLine: '固定电话', footerText: '页脚文字', filingNumber: '备案号',
  constructionCourse: '数据看板和新手引导', sections: '正文', heading: '小节', paragraphs: '段落',
  year: '年份', holidays: '放假', workdays: '调休上班',
  fileName: '文件', enabled: '启用', values: '改为', withdraw: '恢复为来源的值', keptId: '保留编号',
  names: '来源', as: '文件内容', everyMinutes: '采集间隔', quietHours: '无新公告提醒', delaySeconds: '请求间隔', contact: '联系方式', reading: '读取规则',
  title: '标题', publishedAt: '发布时间', 
  deadlines: '各截止时间', candidates: '中标候选人', awards: '中标人',
  lots: '标段', removed: '删除', requirements: '资格要求', demand: '资质要求', manager: '建造师', track: '业绩',
  waived: '无要求', type: '类型', of: '各项', subtype: '分项', specialties: '专业', what: '内容', minFen: '最低金额', years: '年限',
  members: '企业', lot: '标段', rank: '名次', rate: '费率', fields: '字段',
  query: '条件', collection: '类别', keywords: '关键词', anyWords: '任一词', notWords: '排除词',
  ignoredPhrases: '忽略的词组', scope: '查找范围', notScope: '排除范围', regions: '地区', kinds: '公告类型',
  workTypes: '项目类型', methods: '招标方式', industries: '行业', fit: '资质筛选', stages: '阶段',
  projectTypes: '项目类别', parties: '单位', role: '身份', publishedFrom: '发布日期起', publishedTo: '发布日期止',
  push: '推送', inbox: '站内消息', recipientIds: '接收人编号', digestHours: '汇总时刻',
};
export const fieldLabels = new Map(Object.entries(labels));

const scopes = { title: '标题', full: '全文' };

/** For the fields whose values are codes. */
const valueLabels = new Map(
  Object.entries<Record<string, string>>({
    staff: staffRoleLabels,
    roles: staffRoleLabels,
    right: rightLabels,
    granted: rightLabels,
    icon: menuIconLabels,
    status: { ...statusFilterLabels, ...accountStatusLabels, ...requestStatusLabels },
    kind: labelsOf(noticeKinds),
    kinds: labelsOf(noticeKinds),
    withdraw: labels,
    evaluation: evaluationLabels,
    waived: gateLabels,
    form: depositFormLabels,
    type: invoiceTypeLabels,
    fields: exportFieldLabels,
    fit: fitFilterLabels,
    role: partyLabels,
    scope: scopes,
    notScope: scopes,
    unit: { year: '年', month: '月' },
    direction: { up: '上移', down: '下移' },
    dictName: { item_amount: '金额档位' },
    subject: { subscriptions: '订阅', deliveries: '推送记录', history: '浏览记录' },
  }).map(([field, words]) => [field, new Map(Object.entries(words))]),
);

const isTime = (field: string, value: number) =>
  (field.endsWith('At') || Object.hasOwn(deadlineLabels, field)) && Math.abs(value) < 1e14;

/** A field's value in the words of the pages; empty where it has none. */
export function describeValue(field: string, value: unknown): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) return value.map((item) => describeValue(field, item)).join('、');
  if (field === 'demand') return describeDemand(value as Demand);
  if (typeof value === 'object') return `（${describeFields(value, '，', '留空')}）`;
  if (typeof value === 'boolean') return value ? '是' : '否';
  if (typeof value === 'number' && field.endsWith('Fen')) return formatPrice(value);
  if (typeof value === 'number' && isTime(field, value)) return shanghaiMinute(value);
  return valueLabels.get(field)?.get(String(value)) ?? String(value);
}

/** Each field with its value. An empty one is left out, unless `blank` stands for it. */
export const describeFields = (fields: object, between = '；', blank = '') =>
  Object.entries(fields)
    .flatMap(([field, value]) => {
      const text = describeValue(field, value) || blank;
      return text ? `${fieldLabels.get(field) ?? field} ${text}` : [];
    })
    .join(between);

const isFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function describeChange(field: string, was: unknown, is: unknown) {
  if (field !== 'demand' && isFields(was) && isFields(is)) return describeChanges(was, is);
  const label = fieldLabels.get(field) ?? field;
  return `${label} ${describeValue(field, was) || '（空）'} → ${describeValue(field, is) || '（空）'}`;
}

/** `价格 ¥399 → ¥499`. With one side missing, the record was made or removed. */
export function describeChanges(before: unknown, after: unknown): string {
  if (!isFields(before)) return isFields(after) ? describeFields(after) : '';
  if (!isFields(after)) return describeFields(before).replace(/^(?=.)/, '原为：');
  return Object.keys(after)
    .map((field) => describeChange(field, before[field], after[field]))
    .filter(Boolean)
    .join('；');
}
