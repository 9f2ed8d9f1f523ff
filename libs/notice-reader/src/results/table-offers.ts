import type { Haystack } from '../haystack/haystack';
import type { Column, ColumnType, Table } from '../tables/table';
import { firstTerm, type TermTable } from '../terms/term-table';
import { lastLotIn } from '../values/lot-names';
import { firmsAt } from './firm-lists';
import { type Offer, offerBy, type Quote, quoteAt, rankIn, type Role } from './offer';

const roleWords: TermTable<Role> = [
  ['bidder', /未中标|未成交|废标|无效|否决|业绩|主要.{0,6}标的/],
  ['candidate', /候选|推荐|排序/],
  ['winner', /中标|成交|中选|入围/],
];

/** The price columns, the most telling first. */
const priceWords = [
  /(?:中标|成交|合同|中选).{0,6}(?:金额|总价|总额|价|结果)(?<!单价)/,
  /总价|总报价|总金额|合计/,
  /报价|金额|价格|投标价/,
  /率|折扣|单价/,
];
const notPrice = /预算|限价|控制价|保证金|服务费|代理/;

function priceColumns(columns: Column[]): Column[] {
  const priced = columns.filter(
    ({ type, words }) => (type === 'money' || type === 'unitPrice') && !notPrice.test(words),
  );
  return [...new Set(priceWords.flatMap((words) => priced.filter((one) => words.test(one.words))))];
}

function roleOf(
  firm: Column,
  price: Column | undefined,
  caption: string,
  listsGoods: boolean,
): Role {
  const stated =
    firstTerm(roleWords, firm.words) ?? (/中标|成交/.test(price?.words ?? '') ? 'winner' : null);
  const implied = firstTerm(roleWords, caption);
  if (implied === 'bidder' || (listsGoods && !stated)) return 'bidder';
  return (
    stated ?? (/投标(?:人|单位|供应商)|得分|评分|审查/.test(caption) ? null : implied) ?? 'bidder'
  );
}

/** The sums awarded in a table that names no firm, such as the 报价明细 below the winners. */
export function tablePrices(haystack: Haystack, { columns, rows }: Table): Quote[] {
  if (columns.some(({ type }) => type === 'firm')) return [];
  const [price] = priceColumns(columns);
  if (!price || !/中标|成交/.test(price.words)) return [];
  const totalRows = rows.filter((row) => row.some((cell) => /^[合总]计/.test(cell?.words ?? '')));
  const cells = new Set(
    (totalRows.length ? totalRows : rows).map((row) => row[columns.indexOf(price)]),
  );
  return [...cells].flatMap(
    (cell) => (cell && quoteAt(haystack, cell.start, price.words, cell.end)) ?? [],
  );
}

/** An offer for each row that names a firm. */
export function tableOffers(haystack: Haystack, { start, columns, rows }: Table): Offer[] {
  const firms = columns.filter(({ type }) => type === 'firm');
  const firm = firms.findLast(({ words }) => /中标|成交/.test(words)) ?? firms[0];
  if (!firm) return [];
  const prices = priceColumns(columns);
  const caption = haystack.text
    .slice(Math.max(0, start - 60), start)
    .trim()
    .split('\n')
    .slice(-2)
    .join('')
    .replace(/\s/g, '')
    .slice(-30);
  const role = roleOf(
    firm,
    prices[0],
    caption,
    columns.some(({ words }) => /规格|型号|品牌/.test(words)),
  );
  const indexOf = (wanted: ColumnType) => columns.findIndex(({ type }) => type === wanted);
  const lotAt = indexOf('lot');
  // A row number is a rank only where the caption says that the list is in order.
  const isOrdered = role === 'candidate' && /排[序名]|顺序|依次/.test(caption);
  const rankAt = indexOf('rank') < 0 && isOrdered ? indexOf('serial') : indexOf('rank');
  let lot = lastLotIn(caption)?.[0] ?? null;

  const offers: Offer[] = [];
  for (const row of rows) {
    const lotCell = row[lotAt];
    if (lotCell?.words) lot = haystack.quote(lotCell).slice(0, 60);
    const cell = row[columns.indexOf(firm)];
    const named = cell?.words ? firmsAt(haystack, cell.start) : null;
    if (!named) continue;
    const leader = offers.at(-1);
    if (leader && row.some((one) => /(?:成员方|成员单位|联合体成员)$/.test(one?.words ?? ''))) {
      leader.members.push(...named.value);
      continue;
    }
    const rankCell =
      row[rankAt] ?? row.find((one) => one && /^第.{1,2}(?:名|(?:中标|成交)?候选)/.test(one.words));
    const offer = offerBy(named, role, lot);
    offer.source = start;
    offer.rank = rankIn(rankCell?.words ?? '');
    for (const column of prices) {
      const priced = row[columns.indexOf(column)];
      if (priced?.words) offer.price ??= quoteAt(haystack, priced.start, column.words, priced.end);
    }
    offers.push(offer);
  }
  return offers;
}
