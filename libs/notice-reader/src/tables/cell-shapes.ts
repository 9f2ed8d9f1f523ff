import { firstTerm, type TermTable } from '../terms/term-table';
import { lotName } from '../values/lot-names';
import { firmEnding } from '../values/organisation-names';
import { pattern } from '../values/patterns';
import type { Cell, ColumnType } from './table';

export type Shape =
  | 'blank'
  | 'total'
  | 'count'
  | 'decimal'
  | 'code'
  | 'sum'
  | 'rate'
  | 'rank'
  | 'lot'
  | 'measure'
  | 'address'
  | 'firm'
  | 'text';

const shapes: TermTable<Shape> = [
  ['blank', /^[/\\—*无?-]+$|^详?见.{2,8}$/],
  ['total', /^(?:预算)?[合总]计(?:金额)?(?:\(.*\))?:?$/],
  ['count', /^\d{1,3}$|^1\.0$/],
  ['decimal', /^\d{1,3}\.\d+分?(?:\([^()元]+\))?$/],
  ['code', /^(?:[\dA-Z-]{13,}|1\d{10}|0\d[\d-]+)$/],
  [
    'sum',
    /^(?:.{0,12}[:¥?]|人民币|约)?\(?\d[\d,.]*\(?(?:万?元|万)?\)?整?(?:人民币)?(?:\(.*\)|\/年|\/.{4,}公司)?$|^(?:人民币|大写:)?[壹贰叁肆伍陆柒捌玖拾].*[元万]/,
  ],
  ['rate', /^.{0,30}\d(?:\(?%|折|元\/).{0,8}$/],
  ['rank', /^第?[一二三四五六七八九十\d]{1,2}(?:名|(?:中标|成交)?候选.*)?$/],
  ['lot', pattern`^(?:.{0,4}${lotName}|[A-Z]\d{0,2})$`],
  ['measure', /^\d[\d.]*\(?\p{L}{1,4}\)?$/u],
  [
    'address',
    /^(?!.*公司$).*(?:[路街道巷村区镇].*(?:\d|[号楼室层栋幢侧组]$)|[省市县].*[路街道村区镇园]$)/,
  ],
  ['firm', pattern`^.{2,}(?:${firmEnding}|公司.{0,20}联合体.*|公司\(.*\))`],
];

/** How well a cell of each shape suits a column. Any other shape scores `otherwise`. */
const fits: Record<ColumnType, Partial<Record<Shape, number>> & { otherwise: number }> = {
  firm: { firm: 4, address: -0.5, text: -1.5, blank: -0.5, otherwise: -4 },
  money: { sum: 3, decimal: 2, rate: 2.5, count: 0.4, blank: 0.5, text: -1.5, otherwise: -3 },
  unitPrice: { sum: 2.7, decimal: 2, rate: 2.5, count: 0.8, blank: 0.6, text: -1, otherwise: -3 },
  serial: { count: 2, lot: 1.5, rank: 1.5, code: 0, otherwise: -3 },
  lot: { lot: 3, count: 1.5, rank: 1.5, code: 1, blank: 0.5, text: -0.5, otherwise: -3 },
  rank: { rank: 3, count: 1.5, blank: 0, otherwise: -3 },
  quantity: {
    count: 1.8,
    measure: 2,
    sum: 0.3,
    decimal: 0.5,
    blank: 0.5,
    text: -0.3,
    otherwise: -2,
  },
  score: { decimal: 2.5, count: 1, blank: 0.5, otherwise: -3 },
  code: { code: 3, sum: 1.5, blank: 0.5, text: 0, measure: 0, count: -0.5, otherwise: -1.2 },
  address: { address: 2.5, text: 0, blank: 0.5, firm: -1, otherwise: -2 },
  text: {
    text: 0.5,
    code: 0.5,
    blank: 0.5,
    measure: 0.5,
    address: 0,
    lot: 0,
    firm: 0,
    count: -0.5,
    otherwise: -1.2,
  },
};

export const shapeOf = ({ words }: Cell): Shape => firstTerm(shapes, words.slice(0, 80)) ?? 'text';

export const fitOf = (shape: Shape, type: ColumnType) =>
  shape === 'total' ? 0 : (fits[type][shape] ?? fits[type].otherwise);
