import { type AmountUnit, amountUnitIn, namesForeignCurrency } from '@tw/notice-reader';

export type MoneyUnit = AmountUnit | 'foreign';

const latinUnits =
  /(?:(?<![a-z])|(?<=[a-z])(?=[A-Z]))(wan_?yuan|wan|wy|10k|yi_?yuan|yuan|cny|rmb|million|usd|eur|hkd)(?![a-z])|(wanyuan|yuan)$/gi;
const latinMeanings: Readonly<Record<string, string>> = {
  ...{ wanyuan: '万元', wan: '万元', wy: '万元', '10k': '万元', yiyuan: '亿元', million: '百万元' },
  ...{ yuan: '元', cny: '人民币', rmb: '人民币', usd: '美元', eur: '欧元', hkd: '港元' },
};
const inChinese = (label: string) =>
  label
    .replace(/(?<=[a-z])(?=[A-Z])/g, '_')
    .replace(latinUnits, (unit) => latinMeanings[unit.toLowerCase().replace('_', '')] ?? unit)
    .replace(/([万亿])(?=\W*$)(?![元美欧港日])/u, '$1元');

/** The unit that a column's name, a note above a table or a cell of a column of units gives. */
export function moneyUnitIn(label: string): MoneyUnit | null {
  const text = inChinese(label.normalize('NFKC'));
  if (namesForeignCurrency(text)) return 'foreign';
  return amountUnitIn(text);
}

const moneyLabel =
  /(?:[(,/]\s*单位:?)?(?:人民币|(?:亿|百万|万|千)?(?:[美欧日港]元|[港外]币|(?<!单)元)|[$€£¥])/g;

export const withoutMoneyLabel = (name: string) => inChinese(name).replace(moneyLabel, ' ');

/** Whether a text is a unit or a currency, and nothing else. */
export const isMoneyLabel = (text: string) =>
  text.length <= 12 && text !== '' && !/[\p{L}\d]/u.test(withoutMoneyLabel(text.normalize('NFKC')));
