import { firstTerm, type TermTable } from '../terms/term-table';
import { pattern } from '../values/patterns';
import type { Cell, Column, ColumnType } from './table';

const endings =
  `名称 全称 品名 名单 序号 编号 包号 段号 项号 目号 标号 型号 证号 代码 地址 地点 住所 价 额 率 价格 预算 概算 资金 证金
   折扣 下浮 合计 小计 得分 总分 评分 分数 分值 排名 排序 顺序 次序 名次 数量 单位 规格 品牌 产地 厂家 厂商 造商 应商 务商 标商 交商
   购人 标人 选人 责人 交人 系人 表人 代表 姓名 经理 总监 程师 企业 期 期限 时间 天 天数 元 质量 目标 标准 要求 内容 范围 描述
   概况 介绍 用途 参数 需求 规模 面积 备注 说明 其他 类别 类型 等级 资质 资格 证书 信息 业绩 情况 结果 方式 电话 标段 标项
   包 包组 包件 包段 包名 品目 标的 划分 来源 附件 进口 承诺 划型`.split(/\s+/);
const ending = pattern`${endings.join('|')}$|^(?:采购|服务)项目$`;
const notHeading =
  /[。;]|:.|\d{2}|公司|^[一二三四五六七八九十\d]+[、.]|^\([一二三四五六七八九十\d]\)|^第?[一二三四五六七八九十\dA-Z]+[标包分]|^第.{1,2}(?:中标|成交|候选)|[一二三四五六七八九十\d](?:标段|包)$|^(?:[详参]?见|按|满足|符合|合格|达到|自|无)/;
const bracketed = /\([^()]*\)|:$/g;

const bidder =
  /供应商|服务商|供货商|(?:[中投]标|成交|候选|中选|入围|响应|预选)\)?(?:人|单位|企业|公司|商)/;
const firmHeading = pattern`${bidder}(?:名称|全称|名单)?(?:\([^()]*\)|[/及与].{2,4})?$|^(?:单位|企业|公司|中标)名称$`;

const columnWords: TermTable<ColumnType> = [
  ['firm', firmHeading],
  ['address', /地址|住所/],
  ['code', /代码$|证号$|[账帐]号$|电话$|流水号$/],
  ['score', /得分|[总评]分|分[数值]/],
  ['unitPrice', /单价/],
  [
    'money',
    /金额|[报总单标交限制算同审]价|价格|预算|概算|资金$|保证金|[费浮惠]率|折扣|合计|小计|投资额|元\)|^(?:中标|成交)结果$/,
  ],
  ['rank', /排[名序]|名次|[顺次]序|^推荐中标候选人$/],
  ['serial', /^(?:标项)?序号$|^编号$|品目号/],
  [
    'lot',
    /^(?:中标|采购|合同|所投)?(?:标段|标项|标包|分?包|分标|包[组件段])(?:\(包\))?(?:编?号)?$/,
  ],
  ['quantity', /数量|工期|期限|[货保务]期/],
];

export function isHeading(words: string): boolean {
  if (words.length < 2 || words.length > 34) return false;
  const bare = words.includes(')') || words.endsWith(':') ? words.replace(bracketed, '') : words;
  return (ending.test(bare) || bare.includes('是否')) && !notHeading.test(bare);
}

export const toColumn = ({ start, end, words }: Cell): Column => ({
  start,
  end,
  words,
  type: firstTerm(columnWords, words) ?? 'text',
});

/** Whether headings are those of a table that holds offers or sums, and not a few labels in a row. */
export function isWorthReading(columns: Column[]): boolean {
  const has = (type: ColumnType) => columns.some((column) => column.type === type);
  if (has('firm') && (has('money') || has('unitPrice'))) return true;
  const isKeyed = has('serial') || has('lot') || has('rank');
  return (
    (has('firm') || has('money')) &&
    (isKeyed || columns.length >= 3 || /内容|名称/.test(columns[0]?.words ?? ''))
  );
}
