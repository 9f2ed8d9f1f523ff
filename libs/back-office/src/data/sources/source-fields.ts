import { provinces } from '@tw/vocabulary';
import { labelledBySelf } from '../labelled-by-self';

export const termsOfUse = '请先确认网站的使用条款允许采集。';

export const labelField = {
  name: 'label',
  label: '名称',
  required: true,
  hint: '会员在“数据来源”中看到的名称',
} as const;

export const provinceField = {
  name: 'province',
  label: '省份',
  kind: 'choice',
  native: true,
  nullable: true,
  choices: { '': '不限', ...labelledBySelf(provinces) },
  hint: '公告都属于同一个省时选择',
} as const;

export const readingField = {
  name: 'reading',
  label: '读取规则',
  kind: 'lines',
  required: true,
  maxRows: 14,
  hint: 'JSON，各项含义见手册 collecting.md。改动后请先试运行',
} as const;
