import type { Found } from '../haystack/found';
import type { Haystack } from '../haystack/haystack';
import { type Sum, sumAt, totalOf } from '../haystack/sums';
import { narrow, withoutSpaces } from '../values/characters';
import { leadingOrganisation } from '../values/organisation-names';
import { allMatches } from '../values/patterns';

/** The headings of a 招标计划, whose cells often reach us joined with nothing between them. */
const headings =
  /(?:项目|工程)名称(?:[^\d:,。]{0,12}?(?:建设单位|招标人|概况|类型|内容|规模|[方形]式|来源|场所|备注|投资|估算|概算|预计[^\d]{0,8}时间)(?:名称|额|价|金额)?(?:\([^()]{1,8}\))?){4,12}/g;
const sumCell =
  /(?:公开|邀请)招标\s?(?<words>[^\d\s,。;]{0,8}?)\s?(?=\d)|(?<=[。工理计])\s?约(?=[\d.]+万元(?:\d{1,2}[一-龥]|注|$))/g;
const restOfName =
  /^(?:[项工][目程]|建设|施工|监理|设计|勘察|采购|服务|招标|总承包|EPC|第?.{1,2}标段|\([^()]*\)|[-、\s])*/;
const owner =
  /^[一-龥()]{3,32}?(?:公司|[局厅](?!部)|政府|委员会|办事处|办公室|中心|医院|[大中小]学|学[校院]|管理[处所站]|管委会|[大支]队)(?:(?<=局)集团.{0,8}?公司|[^,。]{0,8}?分公司|附属.{0,4}医院)?/;

/** The row opens with the project's name, which the title gives too. */
function afterName({ dense }: Haystack, from: number, title: string): number {
  const name = withoutSpaces(narrow(title));
  const start = from + (dense[from] === '1' && name[0] !== '1' ? 1 : 0);
  const offset = Math.max(0, name.indexOf(dense.slice(start, start + 6)));
  let length = 0;
  while (offset + length < name.length && dense[start + length] === name[offset + length]) length++;
  const end = start + length;
  return length < 6 ? -1 : end + (restOfName.exec(dense.slice(end, end + 40))?.[0].length ?? 0);
}

function ownerAt(haystack: Haystack, from: number): Found<string> | null {
  const name = from < 0 ? undefined : owner.exec(haystack.dense.slice(from, from + 50))?.[0];
  if (!name || leadingOrganisation(name) !== name.length) return null;
  const span = haystack.spanOf(from, from + name.length);
  return { value: haystack.quote(span), ...span };
}

/** A plan's owner, and its sum over all its rows: a budget, unless it is called the investment. */
export function readPlanTable(haystack: Haystack, title: string) {
  const head = haystack.dense.includes('预计') ? haystack.next(headings, 0) : null;
  if (!head?.words.includes('预计')) return null;
  const rows = haystack.text.slice(head.end, head.end + 6000);
  const unit = /(?:投资|估算|概算)[^()]{0,8}\([万亿]?元\)/.exec(head.words)?.[0] ?? '';
  const cells = allMatches(sumCell, rows);
  const sums = cells.flatMap(({ 0: lead, index }): Sum | [] => {
    const at = head.end + index + lead.length;
    // The next cell touches the figure, and may be a year.
    const figure = /^[\d,.]+?(?:\s?[万亿]元?|元|(?=20\d\d年|[^\d,.]|$))/.exec(
      haystack.text.slice(at, at + 24),
    );
    return sumAt(haystack, at, unit, at + (figure?.[0].length ?? 0)) ?? [];
  });
  const isInvestment = !/估算|概算/.test(head.words) || /投资/.test(cells[0]?.groups?.words ?? '');

  const followsMonth = head.words.search(/建设单位|招标人/) > head.words.indexOf('预计');
  const month = followsMonth
    ? haystack.next(
        /20\d\d年\d{1,2}月[上中下旬份底]*/g,
        haystack.denseIndex(sums[0]?.end ?? head.end),
      )
    : null;
  return {
    owner: ownerAt(haystack, month ? month.to : afterName(haystack, head.to, title)),
    budget: isInvestment ? null : totalOf(sums),
    estimate: isInvestment ? totalOf(sums) : null,
  };
}

export type PlanTable = ReturnType<typeof readPlanTable>;
